// The formats raw and mat.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { magicSquare, transforms, verifyStream } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { expect, test } from "vitest";
import { bytesOf, check, range, run, scratchFolder } from "./support/helpers";
import { squareOf, TRANSFORMS, variantsOf } from "./support/oracle";

/** The array that holds each dtype, and MathWorks' numbers for its class and its data type. */
const DTYPES = { int32: [Int32Array, 12, 5], int64: [BigInt64Array, 14, 12], float64: [Float64Array, 6, 9] };

const numbersIn = (bytes, Cells) => Array.from(new Cells(new Uint8Array(bytes).buffer), Number);

/** The data elements that these bytes are made of, with nothing left over. */
function elementsOf(bytes) {
  const elements = [];
  let at = 0;
  while (at < bytes.length) {
    const isSmall = bytes.readUInt16LE(at + 2) !== 0;
    const start = at + (isSmall ? 4 : 8);
    const end = start + (isSmall ? bytes.readUInt16LE(at + 2) : bytes.readUInt32LE(at + 4));
    elements.push({ type: bytes.readUInt16LE(at), data: bytes.subarray(start, end) });
    at = 8 * Math.ceil(end / 8);
    expect([...bytes.subarray(end, at)]).toEqual(new Array(at - end).fill(0));
  }
  return elements;
}

function readMat(file, dtype) {
  const [Cells, arrayClass, dataType] = DTYPES[dtype];
  expect(file.toString("latin1", 0, 128)).toMatch(/^MATLAB 5\.0 MAT-file[ -~]{97}\0{9}.IM$/);
  expect(file.readUInt16LE(124)).toBe(0x0100);
  const [matrix, ...others] = elementsOf(file.subarray(128));
  const [flags, dimensions, name, real, ...more] = elementsOf(matrix.data);
  expect([matrix, flags, dimensions, name, real].map(({ type }) => type)).toEqual([14, 6, 5, 1, dataType]);
  expect([numbersIn(flags.data, Uint32Array), String(name.data), others, more]).toEqual([[arrayClass, 0], "M", [], []]);
  const [height, width] = numbersIn(dimensions.data, Int32Array);
  const cells = numbersIn(real.data, Cells);
  expect(cells).toHaveLength(height * width);
  return range(0, height).map((row) => range(0, width).map((column) => cells[column * height + row]));
}

const jobs = fc.integer({ min: 3, max: 30 }).chain((n) => {
  const side = fc.tuple(fc.nat(n - 1), fc.nat(n)).map(([first, more]) => [first, Math.min(first + 1 + more, n)]);
  return fc.record({
    order: fc.constant(n),
    variant: fc.constantFrom(...variantsOf(n)),
    transform: fc.constantFrom(...transforms),
    start: fc.integer({ min: -999, max: 999 }),
    output: fc.record({ rows: side, columns: side, dtype: fc.constantFrom(...Object.keys(DTYPES)) }),
  });
});

test("hold the oracle's cells, in any region, transform and dtype", async () => {
  const property = fc.asyncProperty(jobs, async ({ order, output, ...options }) => {
    const expected = TRANSFORMS[options.transform](squareOf(order, options.variant))
      .slice(...output.rows)
      .map((row) => row.slice(...output.columns).map((cell) => cell - 1 + options.start));
    const square = magicSquare(order, options);
    const raw = await bytesOf(square.stream({ ...output, format: "raw" }));
    expect(numbersIn(raw, DTYPES[output.dtype][0])).toEqual(expected.flat());
    expect(readMat(await bytesOf(square.stream({ ...output, format: "mat" })), output.dtype)).toEqual(expected);
  });
  await check(property, 400);
});

test("a mat of a random square holds doubles, and the square that its other formats do", async () => {
  const square = magicSquare(7, { variant: "random" });
  expect(readMat(await bytesOf(square.stream({ format: "mat" })), "float64")).toEqual(square.toArray());
});

test("raw has 32-bit cells where they fit, and else 64-bit ones", () => {
  const sizeOfCell = (order) => magicSquare(order).byteLength({ format: "raw", rows: [0, 1], columns: [0, 1] });
  expect([sizeOfCell(46_340), sizeOfCell(46_341)]).toEqual([4n, 8n]);
});

test("parts written in place, in any order, equal the whole", async () => {
  const folder = scratchFolder();
  let files = 0;
  const orders = fc.integer({ min: 1, max: 40 }).chain((m) => fc.shuffledSubarray(range(1, m + 1), { minLength: m }));
  const property = fc.asyncProperty(
    jobs,
    fc.constantFrom("raw", "mat"),
    orders,
    async ({ order, output, ...options }, format, parts) => {
      const square = magicSquare(order, options);
      const path = join(folder, `${files++}.${format}`);
      for (const k of parts) await writeSquare(square, path, { ...output, part: [k, parts.length], inPlace: true });
      expect(readFileSync(path)).toEqual(await bytesOf(square.stream({ ...output, format })));
    },
  );
  await check(property, 60);
});

test("a mat stops short of 2^31 bytes, and names the ways round", () => {
  expect(magicSquare(16_383).byteLength({ format: "mat" })).toBe(184n + 8n * 16_383n ** 2n);
  expect(() => magicSquare(16_384).stream({ format: "mat" })).toThrow(/raw.*region/);
  expect(magicSquare(94_906_265).byteLength({ format: "mat", rows: [5, 7], columns: [0, 3] })).toBe(184n + 48n);
});

test.each(["raw", "mat"])("verify refuses %s, and says what to save", async (format) => {
  await expect(verifyStream(magicSquare(9).stream({ format }))).rejects.toThrow(
    /not a text file, nor npy.*as CSV or npy/,
  );
});

test("dtype goes with the binary formats alone", () => {
  expect(run(["3", "--dtype", "int32"]).stderr).toMatch(/dtype goes with format npy, raw or mat, not csv/);
});
