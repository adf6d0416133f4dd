import { magicSquare, shade, verify, wasmInt32Array } from "magic-square-wasm";
import { expect, test } from "vitest";

const five = magicSquare(5);

test.each([
  [() => magicSquare("5"), TypeError, /order must be a whole number from 1 to 94,906,265, not "5"/],
  [() => magicSquare(5n), TypeError, /not 5n/],
  [() => magicSquare(), TypeError, /not undefined/],
  [() => magicSquare(0), RangeError, /not 0/],
  [() => magicSquare(3.5), RangeError, /not 3.5/],
  [() => magicSquare(Number.NaN), RangeError, /not NaN/],
  [() => magicSquare(94_906_266), RangeError, /94,906,265/],
  [() => magicSquare(2), RangeError, /no magic square of order 2/],
  [() => magicSquare(2, { variant: "pandiagonal" }), RangeError, /no magic square of order 2/],
  ...[3, 6, 10].map((n) => [() => magicSquare(n, { variant: "pandiagonal" }), RangeError, /no pandiagonal square/]),
  [() => magicSquare(4, { variant: "luoshu" }), RangeError, /odd order, not 4/],
  [() => magicSquare(5, { variant: "constructor" }), RangeError, /luoshu, classic, pandiagonal/],
  [() => magicSquare(5, { variant: null }), TypeError, /not null/],
  [() => magicSquare(5, { transform: "spin" }), RangeError, /"spin"/],
  [() => magicSquare(5, { format: "csv" }), TypeError, /unknown option "format"/],
  [() => magicSquare(5, "classic"), TypeError, /options must be an object/],
  [() => magicSquare(5, null), TypeError, /options must be an object/],
  [() => five.at(5, 0), RangeError, /row must be .* 0 to 4, not 5/],
  [() => five.at(0, "1"), TypeError, /column/],
  [() => five.locate(26), RangeError, /1 to 25, not 26/],
  [() => five.rows({ rows: [2, 2] }), RangeError, /the end of rows .* 3 to 5, not 2/],
  [() => five.rows({ columns: [0, 6] }), RangeError, /the end of columns/],
  [() => five.rows({ rows: [-1, 2] }), RangeError, /the start of rows/],
  [() => five.rows({ rows: 2 }), TypeError, /\[start, end\]/],
  [() => five.rows({ row: [0, 1] }), TypeError, /unknown option "row"/],
  [() => five.fill(new Int32Array(24)), RangeError, /25 cells, not 24/],
  [() => five.fill(new Uint32Array(25)), TypeError, /Uint32Array/],
  [() => five.fill([]), TypeError, /Int32Array or a Float64Array/],
  [() => five.stream({ format: "xml" }), RangeError, /csv, tsv/],
  [() => five.stream({ width: 5 }), RangeError, /width goes with format aligned, not csv/],
  [() => five.stream({ path: true }), RangeError, /path goes with format svg/],
  [() => five.stream({ format: "svg", path: "yes" }), TypeError, /boolean/],
  [() => five.stream({ format: "aligned", width: 2 }), RangeError, /gap.* 3 to 32, not 2/],
  [() => five.stream({ format: "aligned", width: 33 }), RangeError, /not 33/],
  [() => five.stream({ part: [3, 2] }), RangeError, /1 to 2, not 3/],
  [() => five.stream({ format: "svg", part: [1, 1] }), RangeError, /parts/],
  [() => five.toText({ format: "npy" }), RangeError, /binary/],
  [() => magicSquare(257).stream({ format: "svg" }), RangeError, /65,536/],
  [() => magicSquare(46_341).toInt32Array(), RangeError, /46,340.*Float64Array/],
  [() => magicSquare(46_341).fill(new Int32Array(1), { rows: [0, 1], columns: [0, 1] }), RangeError, /46,340/],
  [() => magicSquare(5001).toArray(), RangeError, /5,000.*toInt32Array/],
  [() => magicSquare(5575).toText(), RangeError, /256 MiB.*stream/],
  [() => magicSquare(94_906_265).toText(), RangeError, /256 MiB/],
  [() => wasmInt32Array(32_767 ** 2 + 1), RangeError, /32,767/],
  [() => wasmInt32Array("9"), TypeError, /"9"/],
  [() => shade(2), RangeError, /0 to 1/],
  [() => verify("1"), TypeError, /array of rows/],
  [() => verify([8, 1, 6, 3]), TypeError, /row 0 must be an array/],
  [() => verify([]), RangeError, /no cells/],
  [() => verify([[1, 2], [3]]), RangeError, /row 1 has 1 cell/],
  [() => verify([["1"]]), TypeError, /row 0, column 0 must be a number/],
  [() => verify(new Int32Array(8)), RangeError, /square number/],
  [() => verify(Float64Array.of(1, 2, 3.5, 4)), RangeError, /row 1, column 0: 3.5 is not an integer/],
  [() => verify([[Number.NaN]]), RangeError, /not an integer/],
  [() => verify([[-1e13]]), RangeError, /13 digits/],
  [() => verify(new Array(100_001)), RangeError, /100,000/],
])("%s is refused", (call, type, message) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});

test("toText gives the last square under its limit", () => {
  expect(magicSquare(5573).toText().length).toBe(9 * 5573 ** 2 - 11_111_103);
});
