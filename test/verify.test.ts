import fc from "fast-check";
import { magicSquare, transforms, verify, verifyStream } from "magic-square-wasm";
import { expect, test } from "vitest";
import { check, inChunks, range } from "./support/helpers";
import { rowsOf } from "./support/layouts";
import { grid, propertiesOf, squareOf, TEXT_FORMATS, TRANSFORMS, textOf, variantsOf } from "./support/oracle";

const validSquares = fc
  .integer({ min: 3, max: 24 })
  .chain((n) => fc.tuple(fc.constant(n), fc.constantFrom(...variantsOf(n)), fc.constantFrom(...transforms)))
  .map(([n, variant, transform]) => TRANSFORMS[transform](squareOf(n, variant)));

const anySquares = fc.oneof(
  validSquares,
  fc
    .tuple(validSquares, fc.integer(), fc.integer({ min: -9, max: 9 }))
    .map(([s, add, times]) => s.map((row) => row.map((cell) => cell * times + add))),
  fc.tuple(validSquares, fc.nat(5)).map(([square, by]) => square.map((_, i) => square[(i + by) % square.length])),
  fc.tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(1, 3, 9, 40, 1e13 - 1)).chain(([n, most]) => {
    const size = { minLength: n, maxLength: n };
    return fc.array(fc.array(fc.integer({ min: most > 9 ? -most : 1, max: most }), size), size);
  }),
);

test.each([
  ["8 1 6 / 3 5 9 / 4 9 2", "row 1 sums to 17, not 15; column 2 sums to 17, not 15; 9 appears twice; 7 is missing"],
  ["3 5 7 / 8 1 6 / 4 9 2", "the main diagonal sums to 6, not 15; the anti-diagonal sums to 12, not 15"],
  ["1 1 1 / 1 1 1 / 1 1 1", "1 appears 9 times; 2 is missing; 3 is missing"],
  [
    "8 4294967297 6 / 3 5 7 / 4 9 2",
    "row 0 sums to 4294967311, not 15; column 1 sums to 4294967311, not 15; " +
      "4294967297 at row 0, column 1 is outside 1 to 9; 1 is missing",
  ],
  [
    "8 3 6 / 1 5 7 / 4 9 2",
    "row 0 sums to 17, not 15; row 1 sums to 13, not 15; column 0 sums to 13, not 15; column 1 sums to 17, not 15",
  ],
])("names what is wrong with %s", (cells, problems) => {
  expect(verify(rowsOf(cells)).problems.join("; ")).toBe(problems);
});

test("sums are exact past 2^53", () => {
  const square = grid(1001, () => 1e13 - 1);
  expect(verify(square)).toMatchObject({ pandiagonal: true, normal: false, sum: 1001n * 9_999_999_999_999n });
  square[7][7]--;
  expect(verify(square)).toMatchObject({ semimagic: false, sum: null });
});

test("a fault's words give such sums exactly too", () => {
  const start = Number.MAX_SAFE_INTEGER - 8;
  const rows = magicSquare(3, { start }).toArray();
  rows[0][0] -= 2;
  const sum = 3n * BigInt(start) + 12n;
  expect(verify(rows, { start }).problems[0]).toBe(`row 0 sums to ${sum - 2n}, not ${sum}`);
});

test("every kind of typed array will do", () => {
  const cells = squareOf(6, "classic").flat();
  const arrays = [Uint8Array.from(cells), Float32Array.from(cells), BigInt64Array.from(cells, BigInt)];
  for (const array of [...arrays, [...magicSquare(6).rows()]]) expect(verify(array).valid).toBe(true);
});

test("agrees with a plain BigInt checker, on arrays and on text however it is cut", async () => {
  const cuts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  const property = fc.asyncProperty(
    anySquares,
    fc.constantFrom(...TEXT_FORMATS),
    cuts,
    async (square, format, sizes) => {
      const found = verify(square);
      expect(found).toMatchObject(propertiesOf(square));
      expect(found.problems.length === 0).toBe(found.valid);
      expect(verify(Float64Array.from(square.flat()))).toEqual(found);
      const text = textOf(square, format, square.length, 16);
      // In text, two equal numbers above 2 give the order.
      fc.pre(square.length !== 2 || square[0][0] !== square[0][1] || square[0][0] <= 2);
      const read = await verifyStream(inChunks(text, sizes));
      expect(read).toMatchObject({ ...propertiesOf(square), notes: [] });
      expect(read.problems.filter((p) => p.includes("sums"))).toEqual(found.problems.filter((p) => p.includes("sums")));
      expect(await verifyStream(inChunks(text))).toEqual(read);
    },
  );
  await check(property, 600);
});

test("changing one cell blames its own row and column alone", () => {
  const property = fc.property(
    validSquares,
    fc.nat(),
    fc.nat(),
    fc.integer().filter(Boolean),
    (square, a, b, change) => {
      const [i, j] = [a % square.length, b % square.length];
      const { valid, problems } = verify(square.with(i, square[i].with(j, square[i][j] + change)));
      expect(valid).toBe(false);
      expect(problems.flatMap((problem) => problem.match(/^(row|column) \d+/)?.[0] ?? [])).toEqual([
        `row ${i}`,
        `column ${j}`,
      ]);
    },
  );
  check(property, 300);
});

test("under anyNumbers, a slip that makes the cells 1 to n² is named too", () => {
  const { correction } = verify(rowsOf("7 9 5 / 2 4 6 / 3 8 1"), { anyNumbers: true });
  expect(correction).toEqual({ row: 0, column: 1, value: 9, expected: 0 });
});

test("a repeated value and the one it displaced are both named, wherever they lie", () => {
  const property = fc.property(fc.integer({ min: 3, max: 200 }), fc.nat(), fc.nat(), (order, a, b) => {
    const cells = magicSquare(order).toInt32Array();
    const [missing, repeated] = [1 + (a % order ** 2), 1 + (b % order ** 2)];
    fc.pre(missing !== repeated);
    cells[cells.indexOf(missing)] = repeated;
    expect(verify(cells).problems.slice(-2)).toEqual([`${repeated} appears twice`, `${missing} is missing`]);
  });
  check(property, 500);
});

test("a correction is given exactly where one changed cell makes the square valid", () => {
  const slips = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.integer({ min: -12, max: 12 })), {
    minLength: 1,
    maxLength: 2,
  });
  const small = validSquares.filter((square) => square.length < 7);
  const property = fc.property(small, slips, fc.boolean(), (square, changes, anyNumbers) => {
    const n = square.length;
    const cells = square.flat();
    for (const [at, by] of changes) cells[at % cells.length] += by;
    const { valid, correction } = verify(cells, { anyNumbers });
    const mends = cells.flatMap((value, at) => {
      const row = Math.floor(at / n);
      const rowSum = (index) => cells.slice(index * n, index * n + n).reduce((a, b) => a + b);
      const expected = value + rowSum((row + 1) % n) - rowSum(row);
      return !valid && verify(cells.with(at, expected), { anyNumbers }).valid
        ? [{ row, column: at % n, value, expected }]
        : [];
    });
    expect(correction).toEqual(mends[0]);
  });
  check(property, 1000);
  const large = magicSquare(1001).toInt32Array();
  const expected = large[2005];
  large[2005] = -4;
  expect(verify(large).correction).toEqual({ row: 2, column: 3, value: -4, expected });
});

test.each([2 ** 32, -(2 ** 32), 2 ** 31])("cells that are off by %i do not wrap into a right sum", (offset) => {
  const square = squareOf(4, "classic").map((row, i) => row.map((cell, j) => (i < 2 && j < 2 ? cell + offset : cell)));
  expect(verify(square)).toMatchObject(propertiesOf(square));
});

test("sums stay exact where 32 bits hold only a few rows", () => {
  const property = fc.property(
    validSquares,
    fc.constantFrom(2 ** 29 - 600, -(2 ** 29), 2 ** 31 - 600),
    (square, start) => {
      const cells = Int32Array.from(square.flat(), (cell) => cell - 1 + start);
      const { pandiagonal, sum } = propertiesOf(square);
      const n = BigInt(square.length);
      expect(verify(cells, { start })).toMatchObject({ valid: true, pandiagonal, sum: sum + n * BigInt(start - 1) });
      expect(verify(cells, { sum: sum + n * BigInt(start - 1) }).valid).toBe(true);
    },
  );
  check(property, 200);
});

test("swapping two cells is always caught", () => {
  const property = fc.property(validSquares, fc.nat(), fc.nat(), (square, a, b) => {
    const cells = Int32Array.from(square.flat());
    const first = a % cells.length;
    const second = (first + 1 + (b % (cells.length - 1))) % cells.length;
    [cells[first], cells[second]] = [cells[second], cells[first]];
    expect(verify(cells)).toMatchObject({ valid: false, normal: true });
  });
  check(property, 300);
});

test.each([1, 4, 5, 6, 9, 1000, 1001])("finds its own output valid at order %i", async (order) => {
  for (const variant of variantsOf(order)) {
    for (const format of [...TEXT_FORMATS, "npy"]) {
      const square = magicSquare(order, { variant });
      const expected = { valid: true, order, sum: square.magicConstant, notes: [] };
      expect(await verifyStream(square.stream({ format })), `${variant} ${format}`).toMatchObject(expected);
    }
  }
});

test("checks that run at once, small and large, do not disturb each other", async () => {
  const orders = [4001, 4002, ...range(3, 200)];
  const reports = await Promise.all(orders.map((order) => verifyStream(magicSquare(order).stream())));
  expect(reports.map(({ order, valid }) => valid && order)).toEqual(orders);
});

test("a string, a flat array and rows give one report, which is plain data and has a JSON form", () => {
  const found = verify("8 1 6\n3 5 7\n4 9 2");
  expect(verify([8, 1, 6, 3, 5, 7, 4, 9, 2])).toStrictEqual(found);
  expect(structuredClone(found)).toStrictEqual({ ...found, valid: true });
  expect(JSON.parse(JSON.stringify(found))).toEqual({ ...found, sum: "15" });
});

test("where the cells are 1 to n², lines are compared with the magic sum, however few have it", () => {
  const { problems } = verify(rowsOf("1 2 3 / 4 5 6 / 7 8 9"));
  expect(problems.map((problem) => problem.replace(/ sums to \d+/, ""))).toEqual(
    ["row 0", "row 2", "column 0", "column 2"].map((line) => `${line}, not 15`),
  );
  expect(verify(rowsOf("1 5 6 / 2 3 7 / 9 4 8")).problems.slice(0, 2)).toEqual([
    "row 0 sums to 12, not 15",
    "row 1 sums to 12, not 15",
  ]);
});

test("start, step and anyNumbers agree with a plain check of the cells", () => {
  const numbers = fc.tuple(fc.integer(), fc.integer({ min: 1, max: 1e6 }), fc.nat(), fc.integer({ min: -2, max: 2 }));
  const property = fc.property(validSquares, numbers, fc.boolean(), (square, [start, step, at, slip], isWholeStep) => {
    const cells = square.flat().map((cell) => start + step * (cell - 1));
    cells[at % cells.length] += slip * (isWholeStep ? step : 1);
    expect(verify(cells, { start, step })).toMatchObject({ normal: slip === 0, valid: slip === 0 });
    const normal = new Set(cells).size === cells.length;
    expect(verify(cells.join(), { anyNumbers: true })).toMatchObject({ normal, valid: slip === 0 });
  });
  check(property, 500);
  expect(verify(rowsOf("17 89 71 / 113 59 5 / 47 29 101"), { anyNumbers: true })).toMatchObject({
    valid: true,
    sum: 177n,
  });
  expect(verify([0, 4, 4, 3], { start: 0, step: 2 }).problems.slice(-4)).toEqual([
    "4 appears twice",
    "3 at row 1, column 1 is outside 0 to 6 in steps of 2",
    "2 is missing",
    "6 is missing",
  ]);
});

test("details give the faults as data, and the cells as they were read", () => {
  const { details } = verify("1 2 3\n4 5 6\n8 8 0", { details: true });
  expect(details).toEqual({
    expectedSum: 15n,
    cells: rowsOf("1 2 3 / 4 5 6 / 8 8 0"),
    faults: [
      { kind: "row", index: 0, sum: 6n },
      { kind: "row", index: 2, sum: 16n },
      { kind: "column", index: 0, sum: 13n },
      { kind: "column", index: 2, sum: 9n },
      { kind: "main diagonal", sum: 6n },
      { kind: "anti-diagonal", sum: 16n },
      { kind: "repeated", value: 8, times: 2 },
      { kind: "outside", value: 0, row: 2, column: 2 },
      { kind: "missing", value: 7 },
      { kind: "missing", value: 9 },
    ],
  });
  const large = JSON.parse(JSON.stringify(verify(new Int32Array(101 ** 2), { details: true })));
  expect([large.details.cells, large.details.faults.length, large.problems.length]).toEqual([null, 2048, 4]);
});
