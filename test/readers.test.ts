import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { magicSquare, ReadError, verify, verifyEach, verifyStream } from "magic-square-wasm";
import { describe, expect, test } from "vitest";
import { check, chunksOf, inChunks, npyFile } from "./support/helpers";
import { npyOf, ROWS, TEXT_SAMPLES } from "./support/samples";

const read = (content, sizes) => verifyStream(inChunks(content, sizes));

async function* endless(piece, first = "") {
  yield Buffer.from(first);
  const chunk = Buffer.from(piece.repeat(10_000));
  while (true) yield chunk;
}

describe("text as people save it", () => {
  test.each(TEXT_SAMPLES)("%s", async (_name, content, ...notes) => {
    for (const sizes of [undefined, [1], [7, 2]])
      expect(await read(content, sizes)).toEqual({ ...verify(ROWS), notes });
  });

  test.each([
    ["1\n", [[1]]],
    ["1\n7\n", [[7]]],
    [
      "2 2\n2 2\n",
      [
        [2, 2],
        [2, 2],
      ],
    ],
    [
      "1,2,3\n4,5,6\n7,8,90\n",
      [
        [1, 2, 3],
        [4, 5, 6],
        [7, 8, 90],
      ],
    ],
    [
      "0,1,2\n1,2,0\n2,0,1\n",
      [
        [0, 1, 2],
        [1, 2, 0],
        [2, 0, 1],
      ],
    ],
    [
      "−1 5\n0.3e1 -0\n",
      [
        [-1, 5],
        [3, 0],
      ],
    ],
  ])("%j is the square it looks like", async (content, rows) => {
    expect(await read(content)).toEqual({ ...verify(rows), problems: expect.anything(), notes: expect.anything() });
    expect((await read(content)).problems.filter((p) => p.includes("sums"))).toEqual(
      verify(rows).problems.filter((p) => p.includes("sums")),
    );
  });

  test.each([
    [",", ","],
    ["\u202f", ";"],
    [" ", "\t"],
    ["'", ";"],
  ])("thousands set apart by %j, cells by %j", async (mark, separator) => {
    const rows = magicSquare(33).toArray();
    const write = (cell) => (cell < 1000 ? cell : `"${cell.toLocaleString("en-US").replace(",", mark)}"`);
    expect(await read(rows.map((row) => row.map(write).join(separator)).join("\n"))).toEqual(verify(rows));
  });

  test("an indented title is no heading, however the first column counts", () => {
    const rows = ["1 20 12 13 19", "2 18 24 4 17", "3 15 14 25 8", "4 7 9 22 11", "5 21 6 23 10"];
    for (const last of [rows[4], "21 5 6 23 10"]) {
      expect(verify(`  My own magic square\n${rows.with(4, last).join("\n")}`).order).toBe(5);
    }
    expect(verify(`  north east south west\n${rows.slice(0, 4).join("\n")}\nThe end`).order).toBe(4);
  });

  test.each([",", "\n"])("a flat list of order 401, joined by %j", (separator) => {
    expect(verify(magicSquare(401).toInt32Array().join(separator))).toMatchObject({ valid: true, order: 401 });
  });

  test("one line of JSON, longer than any row may be", async () => {
    expect((await read(JSON.stringify(magicSquare(1501).toArray()))).valid).toBe(true);
  });
});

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
  ["4\n8,1,6\n3,5,7\n4,9,2\n", /^line 1: "4" stands alone like an order, but the square on line 2 is of order 3/],
  [",0,1,2\n0,8,1,6\n1,3,5,7\n7,4,9,2\n", /^line 4: "7" does not continue the row labels/],
  ["[[8,1,6],\n[3,5,7],\n[4,9,2]", /^line 1: a bracket is never closed/],
  ["[\n[8,\n1,\n6],\n[3,\nnull,\n7]]", /^line 6: "null" is not a number/],
  [`8,1,6\n3,\x1b[2J${"x".repeat(99)},7\n`, /^line 2: "\\u\{1b\}\[2Jx{36}…" is not a number$/],
  [Buffer.from("\ufeff8,1,6\n", "utf16le"), /not UTF-8/],
  [Buffer.from("8,1,6\n", "utf16le"), /not UTF-8/],
  [Buffer.from("8\xa01\xa06\n3\xa05\xa07\n4\xa09\xa02\n", "latin1"), /^line 1: .*not UTF-8/],
  [gzipSync("8,1,6\n3,5,7\n4,9,2\n"), /^this is not a text file(?!.*UTF)/],
  [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), /not a text file/],
  ["Some prose\n\n1\n", /^line 1: "Some" is not a number/],
  ["1\nThe end\n", /^line 2: "The" is not a number/],
  ["8,1,6\n3,5,7\n4,9,2\n7 7 7\n", /^line 4: more rows/],
  ["8,1,6\n3,5,7\n4,9,2\nNaN,null,NA\n", /^line 4: more rows/],
  ["8,1,6\n3,5,7\n4,9,2\nnot a number,7,7\n", /^line 4: more rows/],
  ["8,1,6\n3,5,7\n4,9,2\n7\n7\n7\n", /^line 4: "7" stands alone/],
  ["[[1,2,3],[8,1,6],[3,5,7],[4,9,2]]", /^line 1: more rows/],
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

describe("a square too wide to be in view at once", () => {
  const rows = magicSquare(151).toArray();
  const header = rows.map((_, column) => column);

  test("is read under a header, and with labels", () => {
    expect(verify([header, ...rows].join("\n")).valid).toBe(true);
    expect(verify([`,${header}`, ...rows.map((row, index) => `${index},${row}`)].join("\n")).valid).toBe(true);
  });

  test.each([99, 100, 101, 151])("has its totals named at order %i", async (order) => {
    const square = magicSquare(order);
    const totals = new Array(order).fill(Number(square.magicConstant));
    const text = [...square.toArray(), totals].map((row) => `${row},${row.reduce((a, b) => a + b)}`).join("\n");
    expect(await read(text).then(({ notes }) => notes.join(), String)).toMatch(/totals/);
  });
});

describe("many squares", () => {
  const LO_SHU = "8 1 6\n3 5 7\n4 9 2\n";
  const verdicts = async (text, options) =>
    (await chunksOf(verifyEach(inChunks(text), options)))
      .map(({ line, valid }) => `${line}${valid ? "" : "!"}`)
      .join(" ");

  test.each([
    [`0 1 2\n${LO_SHU}`.repeat(3), {}, "2 6 10"],
    [`1 2 3\n${LO_SHU}`.repeat(3), {}, "2 6 10"],
    [`1 2 3\n4 5 6\n7 8 9\n${LO_SHU}`, {}, "1! 4"],
    ["0,1,2,3,4,5,6,7,8\n8,1,6,3,5,7,4,9,2\n".repeat(2), { flat: true }, "2 4"],
    ["| 108 101 106 |\n| 103 105 107 |\n| 104 109 102 |\n\n".repeat(2), { start: 101 }, "1 5"],
    ["108 101 106; 103 105 107; 104 109 102\n".repeat(3), { start: 101 }, "1 2 3"],
    [`${LO_SHU.replaceAll(" ", "\n")}\n`.repeat(4), {}, "1 11 21 31"],
    ["1\n1\n".repeat(8), {}, "2 4 6 8 10 12 14 16"],
    [`${LO_SHU}15\n3\n${LO_SHU}-1\n`, {}, "1 6"],
  ])("%j, with %j, has squares on the lines %s", async (text, options, lines) => {
    expect(await verdicts(text, options)).toBe(lines);
  });

  test.each([
    [`8 1 6\n3 5 7\n\n${LO_SHU}\n${LO_SHU}`, {}, /^line 2: the square ends after 2 rows/],
    [`7 7 7\n\n${LO_SHU}`, {}, /^line 1: the square ends after 1 row/],
    [`0 1 2\n${LO_SHU}`, { start: 0 }, /^line 1: this could be a header or cells/],
    [`0 1 2\n${LO_SHU}`, { anyNumbers: true }, /^line 1: this could be a header or cells/],
    [`${LO_SHU}16\n${LO_SHU}`, {}, /^line 4: "16" stands alone/],
    [`1\n3\n${LO_SHU}`, {}, /^line 1: "1" stands alone/],
    ["1\n", {}, /^line 1: "1" stands alone/],
    [`0 1 2\n7 7 7\n${`${LO_SHU}0 1 2\n`.repeat(2)}${LO_SHU}`, {}, /^line 5: the square ends after 1 row/],
    [`0 1 2\n8 1 6\n3 5 7\n0 1 2\n${LO_SHU}`, {}, /^line 3: the square ends after 2 rows of 3 cells under the header/],
    [`0 1 2 3 4 5 6 7 8\nand so on\n${LO_SHU}`, {}, /^line 1: the square ends after 1 row of 9 cells/],
    [LO_SHU, { sum: 16 }, /^line 1: no start gives order 3 the sum 16/],
  ])("%j, with %j, is refused", async (text, options, message) => {
    await expect(verdicts(text, options)).rejects.toThrow(message);
  });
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

test("a cell reads the same on the second line, in TypeScript, as on the third, in the kernel", async () => {
  const digits = fc.string({ unit: fc.constantFrom(..."000017"), maxLength: 16 });
  const spellings = fc
    .tuple(
      fc.constantFrom("", "", "-", "+", " "),
      digits,
      fc.constantFrom(".", ".", ""),
      digits,
      fc.constantFrom("", "", "e+00", "e+01", "E+12", "e+1", "e+012", "e-01", "e+99", "e", " "),
    )
    .map((pieces) => pieces.join(""));
  const outcome = (text) =>
    read(text).then(
      ({ problems }) => problems.filter((problem) => problem.startsWith("column 1 sums")),
      ({ message }) => message.replace(/^line \d/, ""),
    );
  const property = fc.asyncProperty(spellings, async (cell) => {
    expect(await outcome(`5;5;5\n5;5;5\n5;${cell};5\n`)).toEqual(await outcome(`5;5;5\n5;${cell};5\n5;5;5\n`));
  });
  await check(property, 3000);
});

describe("npy", () => {
  test.each(["|i1", "<u2", ">i4", "<i8", ">i8", ">u8", "<f4", ">f8", "=i4"])("of type %s", async (type) => {
    expect(await read(npyOf(ROWS, type), [5])).toEqual(verify(ROWS));
    expect(await read(npyOf(ROWS, type, true, 2))).toEqual(verify(ROWS));
  });

  test.each(["i4", "int32"])("described as %s", async (type) => {
    const fields = `{"descr": "${type}", "fortran_order": False, "shape": (4, 4)}`;
    expect(await read(npyFile(fields, Buffer.from(Int32Array.from(ROWS.flat()).buffer)))).toEqual(verify(ROWS));
  });

  test("blames the same row and column in either layout", async () => {
    const rows = ROWS.with(1, [5, 10, 11, -(2 ** 40)]);
    for (const isFortran of [false, true]) expect(await read(npyOf(rows, "<i8", isFortran))).toEqual(verify(rows));
    await expect(read(npyOf(ROWS.with(1, [5, 10, 11, 0.5]), "<f8", true))).rejects.toThrow(/^row 1, column 3: 0.5/);
  });

  test("is read flat, and as a stack of squares", async () => {
    const cells = [...ROWS.flat(), ...ROWS.flat().with(0, 1)];
    const shaped = (shape, count) =>
      npyFile(`{'descr': '|i1', 'fortran_order': False, 'shape': ${shape}}`, Buffer.from(cells.slice(0, count)));
    expect(await read(shaped("(16,)", 16))).toEqual(verify(ROWS));
    const expected = [
      { ...verify(ROWS), line: 1 },
      { ...verify(cells.slice(16)), line: 2 },
    ];
    expect(await chunksOf(verifyEach(inChunks(shaped("(2, 4, 4)"), [3])))).toEqual(expected);
    expect(await chunksOf(verifyEach(inChunks(shaped("(2, 16)")), { flat: true }))).toEqual(expected);
    await expect(read(shaped("(2, 4, 4)"))).rejects.toMatchObject({ kind: "several squares" });
    await expect(read(shaped("(2, 16)"))).rejects.toMatchObject({ kind: "flat squares" });
  });

  const claiming = (type, shape) =>
    npyFile(`{'descr': '${type}', 'fortran_order': False, 'shape': ${shape}}`, Buffer.alloc(8));
  test.each([
    [claiming("<i4", "(4000000000, 4000000000)"), /up to 100,000/],
    [claiming("<i4", "(100000, 100000)"), /cut short: 0 rows/],
    [claiming("<i4", "(1, 2)"), /not a square/],
    [claiming("<i4", "(2,)"), /not a square/],
    [claiming("<i4", "(0, 0)"), /no cells/],
    [claiming("<i4", "(1, 1)"), /goes on after its last cell/],
    [claiming("|O", "(1, 1)"), /type "\|O"/],
    [npyOf(ROWS, "<i4").subarray(0, 30), /cut short in its header/],
    [Buffer.from("\x93NUMPY\x02\x00\xff\xff\xff\xff", "latin1"), /damaged/],
  ])("refuses a bad file (%#)", async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});
