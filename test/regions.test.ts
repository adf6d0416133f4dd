import fc from "fast-check";
import { magicSquare, transforms, wasmInt32Array } from "magic-square-wasm";
import { expect, test } from "vitest";
import { bytesOf, check, expectSame, range } from "./support/helpers";
import { cellOf, TEXT_FORMATS, textOf, variantsOf } from "./support/oracle";

const MAX_ORDER = 94_906_265;

const DTYPES = { int32: ["<i4", Int32Array], int64: ["<i8", BigInt64Array], float64: ["<f8", Float64Array] };

const squares = (least) =>
  fc
    .oneof(
      fc.integer({ min: least, max: Math.min(4 * least + 300, MAX_ORDER) }),
      fc.noBias(fc.double({ min: 0, max: 1, noNaN: true })).map((x) => Math.round(least * (MAX_ORDER / least) ** x)),
      fc.noBias(fc.integer({ min: least, max: MAX_ORDER })),
      fc.integer({ min: MAX_ORDER - 40, max: MAX_ORDER }),
    )
    .chain((order) =>
      fc.tuple(fc.constant(order), fc.constantFrom(...variantsOf(order)), fc.constantFrom(...transforms)),
    )
    .map(([order, variant, transform]) => magicSquare(order, { variant, transform }));

function around(order, centre, before, after) {
  const middle = Math.min(Math.max(centre, 0), order - 1);
  return [Math.max(middle - before, 0), Math.min(middle + after + 1, order)];
}

/** Constructions change their rule at the edges and at sixths, quarters, thirds and halves of a side. */
const spans = (order, most) =>
  fc
    .tuple(
      fc.oneof(
        fc.noBias(fc.nat(order - 1)),
        fc.nat(12).map((twelfths) => Math.floor((order * twelfths) / 12)),
      ),
      fc.nat(most),
      fc.nat(most),
    )
    .map(([centre, before, after]) => around(order, centre, before, after));

async function expectRegion(square, region, extraWidth = 0) {
  const { order, variant, transform } = square;
  const expected = range(...region.rows).map((row) =>
    range(...region.columns).map((column) => cellOf(order, variant, transform, row, column)),
  );
  const flat = expected.flat().map(Number);
  const places = range(...region.rows).flatMap((row) => range(...region.columns).map((column) => ({ row, column })));

  expectSame(
    places.map(({ row, column }) => square.at(row, column)),
    flat,
    "at",
  );
  expect(flat.map((value) => square.locate(value))).toEqual(places);
  expectSame(square.fill(new Float64Array(flat.length), region), flat, "fill");
  if (order <= 46_340) expectSame(square.fill(new Int32Array(flat.length), region), flat, "fill, 32-bit");
  if (order <= 46_340) expectSame(square.toInt32Array(region), flat, "toInt32Array");
  expectSame(JSON.stringify(square.toArray(region)), `[[${expected.join("],[")}]]`, "toArray");
  expectSame(
    [...square.rows(region)].flatMap((row) => [...row]),
    flat,
    "rows",
  );
  for (const format of TEXT_FORMATS) expect(square.toText({ format, ...region })).toBe(textOf(expected, format, order));
  const width = Math.min(String(order * order).length + 1 + extraWidth, 32);
  expect(square.toText({ format: "aligned", width, ...region })).toBe(textOf(expected, "aligned", order, width));

  const fitting = Object.keys(DTYPES).slice(order <= 46_340 ? 0 : 1);
  for (const dtype of [undefined, ...fitting]) {
    const [type, Cells] = DTYPES[dtype ?? fitting[0]];
    const npy = await bytesOf(square.stream({ format: "npy", dtype, ...region }));
    const shape = `(${expected.length}, ${expected[0].length})`;
    expect(npy.toString("latin1", 10, 128).trim()).toBe(
      `{'descr': '${type}', 'fortran_order': False, 'shape': ${shape}, }`,
    );
    expectSame(Array.from(new Cells(new Uint8Array(npy.subarray(128)).buffer), Number), flat, "npy");
  }
}

test("every view of a region agrees with the BigInt oracle, at any order", async () => {
  const cases = squares(3).chain((square) =>
    fc.tuple(
      fc.constant(square),
      fc.record({ rows: spans(square.order, 2), columns: spans(square.order, 60) }),
      fc.nat(30),
    ),
  );
  await check(
    fc.asyncProperty(cases, (found) => expectRegion(...found)),
    1000,
  );
});

test.each([2 ** 31, 2 ** 32, ...range(1, 16).map((exponent) => 10 ** exponent)])(
  "windows where cells cross %i",
  async (value) => {
    const property = fc.asyncProperty(squares(Math.ceil(Math.sqrt(value))), fc.nat(30), (square, extraWidth) => {
      const { row, column } = square.locate(value);
      const region = { rows: around(square.order, row, 1, 1), columns: around(square.order, column, 37, 37) };
      return expectRegion(square, region, extraWidth);
    });
    await check(property, 40);
  },
);

test("long rows of large cells, over many chunks, agree with their text", async () => {
  const property = fc.property(squares(50_000), fc.nat(), fc.constantFrom(...TEXT_FORMATS), (square, seed, format) => {
    const { order, variant, transform } = square;
    const [row, left] = [seed % order, seed % (order - 20_000)];
    const expected = range(left, left + 20_000).map((column) => cellOf(order, variant, transform, row, column));
    const text = square.toText({ format, rows: [row, row + 1], columns: [left, left + 20_000] });
    expectSame(text, textOf([expected], format, order));
  });
  await check(property, 30);
});

test("a fill in place writes its own cells and not one more", async () => {
  const memory = wasmInt32Array(1000);
  const cases = squares(3)
    .filter(({ order }) => order <= 46_340)
    .chain((square) =>
      fc.tuple(
        fc.constant(square),
        fc.record({ rows: spans(square.order, 2), columns: spans(square.order, 40) }),
        fc.nat(9),
      ),
    );
  const property = fc.property(cases, fc.constantFrom(Int32Array, Float64Array), ([square, region, offset], Type) => {
    const whole = new Type(memory.buffer, 0, 500).fill(-1);
    const expected = new Type(500).fill(-1);
    square.fill(whole.subarray(offset), region);
    square.fill(expected.subarray(offset), region);
    const count = (region.rows[1] - region.rows[0]) * (region.columns[1] - region.columns[0]);
    expect(whole.filter((cell) => cell !== -1).length).toBe(count);
    expectSame(whole, expected);
  });
  await check(property, 300);
});

test("the parts of any output join up to the whole", async () => {
  const outputs = fc.record(
    { format: fc.constantFrom(...TEXT_FORMATS, "npy"), rows: spans(14, 9), columns: spans(14, 9) },
    { requiredKeys: ["format"] },
  );
  const property = fc.asyncProperty(outputs, fc.integer({ min: 1, max: 20 }), async (output, m) => {
    const square = magicSquare(14);
    const parts = await Promise.all(range(1, m + 1).map((k) => bytesOf(square.stream({ ...output, part: [k, m] }))));
    expectSame(Buffer.concat(parts), await bytesOf(square.stream(output)));
  });
  await check(property, 200);
});

test("a part holds its share of the rows, exactly even when the products pass 2^53", () => {
  expect(magicSquare(5).toText({ columns: [0, 1], part: [2, 3] })).toBe("10\n4\n");
  const m = Number.MAX_SAFE_INTEGER;
  const largest = magicSquare(MAX_ORDER);
  expect(largest.toText({ columns: [0, 1], part: [m, m] })).toBe(`${largest.at(MAX_ORDER - 1, 0)}\n`);
  expect(largest.toText({ columns: [0, 1], part: [m - 1, m] })).toBe("");
});

test("rows are 32-bit up to order 46,340", () => {
  expect(magicSquare(46_340).rows().next().value).toBeInstanceOf(Int32Array);
  expect(magicSquare(46_341).rows().next().value).toBeInstanceOf(Float64Array);
});

test("JSON.parse reads the json format", () => {
  expect(JSON.parse(magicSquare(150).toText({ format: "json" }))).toEqual(magicSquare(150).toArray());
});

test.each([
  [46_339, 46_339],
  [MAX_ORDER, 32_768],
  [MAX_ORDER, 32_769],
  [MAX_ORDER, 65_536],
  [MAX_ORDER, 100_000],
])("toArray gives rows of order %i that are %i wide", (order, width) => {
  const rows = magicSquare(order).toArray({ rows: [7, 9], columns: [0, width] });
  const expected = [7, 8].map((row) => range(0, width).map((column) => cellOf(order, "luoshu", "none", row, column)));
  expectSame(rows.join(";"), expected.join(";"));
});

test("toArray gives a million rows", () => {
  const rows = magicSquare(MAX_ORDER).toArray({ rows: [1, 1_000_001], columns: [0, 1] });
  const last = Number(cellOf(MAX_ORDER, "luoshu", "none", 1_000_000, 0));
  expect([rows.length, rows.at(-1)]).toEqual([1_000_000, [last]]);
});
