// Files that get an error, which names the line and the true cause.
import { gzipSync } from "node:zlib";
import { magicSquare, ReadError, verifyStream } from "magic-square-wasm";
import { expect, test } from "vitest";
import { bytesOf, inChunks, range } from "./support/helpers";
import { npyOf, ROWS } from "./support/samples";

const read = (content, sizes) => verifyStream(inChunks(content, sizes));

async function* endless(piece, first = "") {
  yield Buffer.from(first);
  const chunk = Buffer.from(piece.repeat(10_000));
  while (true) yield chunk;
}

test.each([
  ["", /empty/],
  [" \n,,\n", /empty/],
  ["hello\n", /^line 1: "hello" is not a number/],
  ["8,1,6\n3,5\n4,9,2\n", /^line 2: the row has 2 cells, but line 1 has 3/],
  ["8,1,6\r\n\r\n3,5,7\r\n4,9,2,0\r\n", /^line 4: the row has 4 cells/],
  ["8,1,6\n3,5,7\n4,,2\n", /^line 3: a cell is empty/],
  [",1,6\n3,5,7\n4,9,2\n", /^line 1: a cell is empty/],
  ["8,1,6\n,5,7\n4,9,2\n", /^line 2: a cell is empty/],
  [",8,1,6\n,3,5,7\n0,4,9,2\n", /^line 3: "0" stands in a column that is empty/],
  ["8,l,6\n3,5,7\n4,9,2\n", /^line 1: "l" is not a number/],
  ["8,1,6\n3,5,7\n4,9,2²\n", /^line 3: "2²" is not a number/],
  ["8,1,6\n3,5,7\n4,9,0x2\n", /^line 3: "0x2" is not a number/],
  ["8,1,6\n3,5,7\n4,9,2 2\n", /^line 3: "2 2" is not a number/],
  ["8,1,6\nand then\n3,5,7\n4,9,2\n", /^line 2: "and" is not a number, and the square above it has only 1 row/],
  ["8,1,6\n3,5.5,7\n4,9,2\n", /^line 2: "5.5" is not an integer/],
  ["8,1,6\n3,5.00000000000000000001,7\n4,9,2\n", /^line 2: .* is not an integer/],
  ["8,1,6\n3,5,7\n4,9,1e-400\n", /^line 3: .* is not an integer/],
  ["8,1,6\n3,5,7\n4,9,18446744073709551618\n", /^line 3: .* more than 13 digits/],
  ["8;1,000;6\n3;5;7\n4;9;2\n", /^line 1: "1,000" could be a decimal or hold thousands separators/],
  ["8;1.003;6\n3;5;7\n4;9;2\n", /^line 1: "1.003" could be a decimal or hold thousands separators/],
  ["8,1,6\n3,5,7\n", /^line 2: the square ends after 2 rows of 3 cells/],
  ["8,1,6\n3,5,7\n4,9,2\n\n8,1,6\n", /^line 5: more rows follow a whole square of order 3/],
  ["8,1,6\n3,5,7\n4,9,2\nNext:\n8,1,6\n", /^line 5: more rows/],
  ["4 4\n8,1,6\n3,5,7\n4,9,2\n", /^line 1: .* give the order, here 4, but the square below is of order 3/],
  ["5 5\n5 5\n", /^line 1: two equal numbers give the order/],
  [",0,1,2\n0,8,1,6\n1,3,5,7\n7,4,9,2\n", /^line 4: "7" does not continue the row labels/],
  ["[[8,1,6],\n[3,5,7],\n[4,9,2]", /^line 1: a bracket is never closed/],
  ["[\n[8,\n1,\n6],\n[3,\nnull,\n7]]", /^line 6: "null" is not a number/],
  [`8,1,6\n3,\x1b[2J${"x".repeat(99)},7\n`, /^line 2: "\\u\{1b\}\[2Jx{36}…" is not a number$/],
  [Buffer.from("\ufeff8,1,6\n", "utf16le"), /not UTF-8/],
  [Buffer.from("8,1,6\n", "utf16le"), /not UTF-8/],
  [Buffer.from("8\xa01\xa06\n3\xa05\xa07\n4\xa09\xa02\n", "latin1"), /^line 1: .*not UTF-8/],
  [gzipSync("8,1,6\n3,5,7\n4,9,2\n"), /^this is not a text file(?!.*UTF)/],
  [Buffer.from("PK\x03\x04\x14\0\x06\0[Content_Types].xml"), /not a text file, nor npy: save the square as CSV/],
  [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), /not a text file/],
  ["Some prose\n\n1\n", /^line 1: "Some" is not a number/],
  ["1\nThe end\n", /^line 1: "1" stands alone, and no square follows/],
  ["8,1,6\n3,5,7\n4,9,2\n7 7 7\n", /^line 4: more rows/],
  ["8,1,6\n3,5,7\n4,9,2\nNaN,null,NA\n", /^line 4: more rows/],
  ["8,1,6\n3,5,7\n4,9,2\nnot a number,7,7\n", /^line 4: more rows/],
  ["8,1,6\n3,5,7\n4,9,2\n7\n7\n7\n7\n", /^line 4: a list of 4 numbers/],
  ["[[1,2,3],[8,1,6],[3,5,7],[4,9,2]]", /^line 1: more rows/],
  [JSON.stringify(JSON.parse('[[8,1,6],[3,5,"x"],[4,9,2]]'), null, 2), /^line 10: .*x.* is not a number/],
  ["[[],[8,1,6],[3,5,7],[4,9,2]]", /^line 1: a row is empty/],
  ["[[3],[8,1,6],[3,5,7],[4,9,2]]", /^line 1: the row has 1 cell, but another on that line has 3/],
  ["[[8,1,6],[3,5,7],[4,9,2],15]", /^line 1: "15" stands alone/],
  ["[[8,1,6],[3,5,7]]\n[4,9,2]", /ends after 2 rows/],
  ["8\n1\n6\n3\n5\n7\n4\n9\n", /^line 1: a list of 8 numbers is no square/],
  ["8 1 6 3 5 7 4 9 2\n4 9 2 3 5 7 8 1 6\n", /^line 2: the square ends after 2 rows of 9 cells$/],
  ["3\n8 1 6\n3 5 7\n4 9 2\n3\n8 1 6\n3 5 7\n4 9 2\n", /^line 6: more rows/],
  ["1,8,1,6\n2,3,5,7\n3,4,9,2\n", /^line 3: the square ends after 3 rows of 4 cells$/],
  ["  My magic square\n7e0 8 1 6\n7e0 3 5 7\n7e0 4 9 2\n", /^line 4: the square ends after 3 rows of 4 cells/],
  ["800;100;600\n500;1.000;300\n400;900;200\n", /^line 2: "1.000" could be a decimal or hold thousands/],
  ["8.000 1.000 6.000\n300 500 700\n400 900 200\n", /^line 1: "8.000" could be a decimal/],
  ["8.000;1.000;6.000\n3.000;5.000;7.000\n4.000;9.000;2.000\n", /^line 1: "8.000" could be a decimal/],
  ["108 101 106;103 105 107;104 109 102\n", /^line 1: this could be a square, or one row with thousands/],
  ["2026 10\n8 1 6\n3 5 7\n4 9 2\n", /^line 1: the row has 2 cells, but line 2 has 3/],
  ["Run 7 12 99\n8 1 6\n3 5 7\n4 9 2\n", /^line 1: "Run" is not a number/],
  ["8,1,6\n3 5 7\n4,9,2\n", /^line 2: the cells are separated by blanks, but on line 1 by commas/],
  ["8,1,6\n3,5,7\n,;4,9,2\n", /^line 3: /],
  ["8,1,6\n$$\n", /^line 2: "\$\$" is not a number/],
  [",8 1 6\n3 5 7\n4 9 2\n", /^line 1: ",8" is not an integer/],
  ["8,1,6\n;3,5,7\n4,9,2\n", /^line 2: ";3" is not a number/],
  ["8 1 6; 3 5; 4 9 2\n", /^line 1: the row has 2 cells/],
  ["[15,[8,1,6],[3,5,7],[4,9,2]]", /^line 1: "15" stands alone/],
  ["[8,1,6]\n3,5,7\n[4,9,2]", /^line 2: the row stands in 0 brackets, but line 1 in 1/],
  ["2 7 6 / 9 x 1 / 4 3 8", /^line 1: "x" is not a number$/],
  ["2 7 6; 9 x 1; 4 3 8", /^line 1: "x" is not a number$/],
  ...["3 by 3", "range=(1, 9)", "2026 10", "1:2:3:4:5"].map((title) => [
    `${title}\n8 1 6\n3 5 7\n4 9 2\n`,
    /^line 1: .*; if this line is a title, delete it$/,
  ]),
  ["8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15\n", /^line 1: "8 1 6" is not a number$/],
  ["8 x 6\n3 5 7\n4 9 2\n", /^line 1: "x" is not a number$/],
  [
    "8 1 6\n3 5 7\n4 9 2\n7 7 7 # and a remark that is longer than the row\n",
    /^line 4: more rows.* a footer, delete it$/,
  ],
  ["[8,1,6]\n[3,5,7]\n[4,9,2]\n[7,7,7] and a remark that is longer than the row\n", /^line 4: more rows/],
  ["8 1 6\n3 5 7\n4 9 2\n7:7:7:7:7\n", /^line 4: more rows/],
  ["3\n5\n7\n8\n1\n6\n4\n9\n2\n15\n", /^line 1: this could be the order, or the first cell/],
  ["8\n1\n6\n3\n5\n7x\n4\n9\n2\n", /^line 6: "7x" is not a number/],
  ["800\n1.000\n600\n300\n500\n700\n400\n900\n200\n", /^line 2: "1.000" could be a decimal/],
  [`${ROWS.toReversed().flat().join("\n")}\n-1\n`, /^line 1: this could be the order, or the first cell/],
  ["8 1 6 15\n3 5 7 15\n15 15 15 45\n", /^line 3: the square ends after 3 rows of 4 cells/],
  ["0,1,2,3,Sum\n16,3,2,13,34\n5,10,11,8,34\n9,6,7,12,34\n4,|4,1,34\n", /^line 5: "4," is not a number/],
  ["2\n1\n", /^line 1: "2" stands alone/],
  ["8 1 6 3 5 7 4 9 2\n".repeat(9), /^line 1: the rows look like whole squares of order 3/],
  ['{\n  "cells": [[8,1,6],[3,5,7],[4,9,2]]\n}', /^JSON objects are not read/],
])("%j is refused with its line and cause", async (content, message) => {
  for (const sizes of [undefined, [1]]) await expect(read(content, sizes)).rejects.toThrow(message);
  await expect(read(content)).rejects.not.toThrow(/--[a-z]/);
});

test("an error is data too", async () => {
  const error = await read("8,1,6\n3,5.5,7\n4,9,2\n").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ReadError);
  expect(error).toMatchObject({ name: "RangeError", kind: "bad cell", line: 2, reason: '"5.5" is not an integer' });
  const fromNpy = await read(npyOf(ROWS.with(1, [5, 10, 11, 2.5]), "<f8")).catch((thrown) => thrown);
  expect({ ...fromNpy }).toEqual({ kind: "bad cell", row: 1, column: 3, reason: "2.5 is not an integer" });
});

test.each([
  ["a first row of 100,001 cells", inChunks(`${"7,".repeat(100_000)}7\n`), /^line 1: .*100,000/],
  ["an endless row", endless("12,"), /^line 1: .*16 MiB/],
  ["an endless number", endless("1"), /^line 1: .*16 MiB/],
  ["an endless row over lines", endless("1,\n", "[["), /^line 1: .*16 MiB/],
  ["endless brackets", endless("["), /^line 1: brackets are nested/],
  ["endless brackets in a title", endless("[a"), /^line 1: .*16 MiB/],
  ["endless words", endless("y\n"), /^line 1: "y" is not a number/],
])("%s is refused", async (_name, source, message) => {
  await expect(verifyStream(source)).rejects.toThrow(message);
});

test("a raw file is called binary, whatever its first bytes look like", async () => {
  const orders = [...range(3, 400), ...range(1, 300).map((step) => 401 + 153 * step)];
  for (const order of orders) {
    for (const dtype of ["int32", "float64"]) {
      const start = await bytesOf(magicSquare(order).stream({ format: "raw", dtype, rows: [0, 3] }));
      await expect(read(start), `order ${order} as ${dtype}`).rejects.toMatchObject({ kind: "binary" });
    }
  }
});
