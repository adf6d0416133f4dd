// Lines of sums under a square are known by their numbers, whatever their labels say.
import fc from "fast-check";
import { magicSquare, ReadError, verify, verifyEach } from "magic-square-wasm";
import { describe, expect, test } from "vitest";
import { check, chunksOf, columnsOf, inChunks, oneOf, range, sum } from "./support/helpers";
import { inLines, MARKS, rowsOf } from "./support/layouts";
import { squareOf } from "./support/oracle";
import { drawing, FAMILIES } from "./support/wrong-squares";

const RUNS = import.meta.env.MODE === "fuzz" ? 100_000 : 2000;

const fileOf = (text) => text.replaceAll(" / ", "\n");
const readMany = (text, options) => chunksOf(verifyEach(inChunks(text), options));
const withoutNotes = (report) => ({ ...report, notes: [], line: undefined });
const blameIn = ({ notes }) => notes.filter((note) => /^(the )?total /.test(note));

const FIVE = squareOf(5, "classic");
const LO_SHU = "8 1 6 / 3 5 7 / 4 9 2";
const RIGHT = inLines(FIVE, " ");
/** Two cells of the first row are swapped, so the rows are still right. */
const SWAPPED = inLines(FIVE.with(0, [24, 17, 1, 8, 15]), " ");

const LABELS = [
  ["Row sums:", "Column sums:", "Diagonal sums:"],
  ["Rows", "Columns", "Diagonals"],
  ["Zeilen =", "Spalten =", "Diagonalen ="],
  ["\u884c", "\u5217", "\u659c"],
  ["Sums of the rows:", "Sums of the columns:", "Sums of the diagonals:"],
];

function withSums(square, labels, mark) {
  const diagonals = [square, square.toReversed()].map((rows) => sum(rows.map((row, i) => row[i])));
  const sums = [square.map(sum), columnsOf(square).map(sum), diagonals];
  return inLines([...square, ...sums.map((numbers, line) => [labels[line], ...numbers])], mark);
}

describe("a square above the sums of its rows, columns and diagonals", () => {
  const KINDS = [(n) => squareOf(n, "classic"), FAMILIES.slips, FAMILIES.shuffle, FAMILIES["shuffled rows"]];
  /** A first row that counts may be a header, and a last column of sums may be totals. */
  const mayBeMisread = (square) =>
    square.some((row) => row.every((cell, j) => cell === j + Math.min(row[0], 1))) ||
    (square.length > 3 && square.filter((row) => sum(row) === 2 * row.at(-1)).length > 1);
  const squares = fc
    .tuple(oneOf(KINDS), oneOf([3, 3, 4, 5, 7, 8, 9, 15]), fc.noBias(fc.nat()))
    .map(([kind, n, seed]) => kind(n, drawing(seed)))
    .filter((square) => !mayBeMisread(square));

  test("gets the report of its cells, and no total is blamed", () => {
    const property = fc.property(squares, oneOf(LABELS), oneOf(MARKS), (square, labels, mark) => {
      const text = withSums(square, labels, mark);
      const report = verify(text);
      expect([withoutNotes(report), blameIn(report)], text).toEqual([withoutNotes(verify(square)), []]);
    });
    check(property, RUNS);
  });

  test("so does each of many", async () => {
    const files = fc.array(squares, { minLength: 1, maxLength: 4 });
    const gaps = oneOf(["\n", "\n\n", "\nNext\n"]);
    const property = fc.asyncProperty(files, oneOf(LABELS), oneOf(MARKS), gaps, async (all, labels, mark, gap) => {
      const text = all.map((square) => withSums(square, labels, mark)).join(gap);
      const reports = await readMany(text).catch((error) => expect.fail(`${error}\n${text}`));
      expect(reports.map(withoutNotes), text).toEqual(all.map((square) => withoutNotes(verify(square))));
      expect(reports.flatMap(blameIn), text).toEqual([]);
    });
    await check(property, RUNS);
  });

  test.each([100, 101, 1001])("is valid at order %i, with a note on those lines", async (order) => {
    const text = withSums(magicSquare(order).toArray(), LABELS[0], " ");
    const expected = { valid: true, notes: expect.arrayContaining([expect.stringContaining(`to ${order + 3} were`)]) };
    expect([verify(text), ...(await readMany(text))]).toMatchObject([expected, expected]);
  });
});

const FOOTER = "line 4 was taken as a footer";
const TOTALS = "line 4 was taken as totals";
const WRONG_TOTAL = "total 2 on line 4 is 16, but its column sums to 15";

test.each([
  [
    `${LO_SHU} / Row sums: 15 15 15 / Column sums: 15 15 15 / Diagonal sums: 15 15`,
    true,
    [TOTALS, "lines 5 to 6 were taken as a footer"],
  ],
  ["8 1 6 / 3 5 9 / 4 9 2 / Row sums: 15 17 15", false, [FOOTER]],
  ["8 1 6 / 3 5 7 / 9 4 2 / Column sums: 15 15 15", false, [FOOTER]],
  ["1 2 3 / 4 5 6 / 7 8 9 / Rows: 6 15 24 / Columns: 12 15 18", false, ["lines 4 to 5 were taken as a footer"]],
  ["5 7 3 / 9 2 4 / 1 6 8 / Diagonals: 15 6", false, [FOOTER]],
  ["2 2 2 / 2 2 2 / 2 2 2 / Wanted: 15 15 15", false, [FOOTER]],
  [`${LO_SHU} / Column sums: 15, 15, 15`, true, [FOOTER]],
  [`${LO_SHU} / Row sums: [15, 15, 15]`, true, [FOOTER]],
  [`${SWAPPED} / Row sums: 65 65 65 65 65`, false, ["line 6 was taken as totals"]],
  [`${SWAPPED} / The sum of each row is 65 65 65 65 65`, false, ["line 6 was taken as a footer"]],
  [`${LO_SHU} / Column sums for order 3: 15 15 15`, true, [FOOTER]],
  [`${RIGHT} / Column sums for order 5: 65 65 65 65 65`, true, ["line 6 was taken as totals"]],
  [`${LO_SHU} / Sums: 15 16 15`, true, [TOTALS, WRONG_TOTAL]],
  [`${LO_SHU} / Column sums: 15 16 15`, true, [TOTALS, WRONG_TOTAL]],
  [`${LO_SHU} / Sum = 15 15 15`, true, [TOTALS]],
  [`${LO_SHU} / Sum of each column: 15 16 15`, true, [FOOTER]],
  [`${LO_SHU} / Rows: 15 15 15 / Columns: 15 99 15`, true, [TOTALS, "line 5 was taken as a footer"]],
  [`${LO_SHU} / All 8 sums:${" 15".repeat(8)}`, true, [FOOTER]],
  [`${LO_SHU} / Sums (3x3):${" 15".repeat(8)}`, true, [FOOTER]],
  [`${RIGHT} / Sums:${" 65".repeat(24)}`, true, ["line 6 was taken as a footer"]],
  [`1 4 / 3 2 / Sums: 5 5 4 6 3 7`, false, ["line 3 was taken as a footer"]],
])("%j is read, alone or as one of many", async (text, valid, notes) => {
  expect(verify(fileOf(text))).toMatchObject({ valid, notes });
  expect(await readMany(fileOf(text))).toMatchObject([{ valid, notes }]);
});

test.each([3, 9])("at order %i the label may stand on the line above, but not among many squares", async (order) => {
  const square = squareOf(order, "classic");
  const text = inLines([...square, ["Column sums:"], square.map(sum)], " ");
  const notes = [`lines ${order + 1} to ${order + 2} were taken as a footer`];
  expect(verify(text)).toMatchObject({ valid: true, notes });
  await expect(readMany(text)).rejects.toMatchObject({ line: order + 2 });
});

describe("two equal numbers under a label on its own line", () => {
  test.each([
    [`${LO_SHU} / Diagonal sums: / 15 15`, ["lines 4 to 5 were taken as a footer"]],
    [
      `${LO_SHU} / Row sums: / 15 15 15 / Column sums: / 15 15 15 / Diagonal sums: / 15 15`,
      ["lines 4 to 9 were taken as a footer"],
    ],
    [
      `${LO_SHU} / Rows: 15 15 15 / Columns: 15 15 15 / Diagonal sums: / 15,15`,
      [TOTALS, "lines 5 to 7 were taken as a footer"],
    ],
  ])("are sums in %j, but not among many squares", async (text, notes) => {
    expect(verify(fileOf(text))).toMatchObject({ valid: true, notes });
    await expect(readMany(fileOf(text))).rejects.toBeInstanceOf(ReadError);
  });

  test.each([
    ["are no sums of the square", `${LO_SHU} / Diagonal sums: / 16 16`],
    ["have no square above them", `Diagonal sums: / 15 15 / ${LO_SHU}`],
  ])("give an order where they %s", (_name, text) => {
    expect(() => verify(fileOf(text))).toThrow(/two equal numbers give the order/);
  });

  test("give the order of the next square among many, though it is the sum of the last", async () => {
    const text = fileOf(`${LO_SHU} / Next: / 15 15 / ${inLines(squareOf(15, "classic"), " ")}`);
    expect(await readMany(text)).toMatchObject([{ order: 3 }, { order: 15, valid: true }]);
    expect(() => verify(text)).toThrow(/^line 6: more rows/);
  });
});

test.each([
  `${LO_SHU} / Test 2: [[15,15,15],[15,15,15],[15,15,15]]`,
  "0 0 0 / 0 0 0 / 0 0 0 / Step 1: 0 1 0 0 0 0 0 0 0",
  "0 0 0 / 0 0 0 / 0 0 0 / Step 1: 0 1 0 0 0 0 0 0 0 errors: 0",
  `${LO_SHU} / Sums:${" 15".repeat(9)}`,
  `${RIGHT} / Sums:${" 65".repeat(25)}`,
  `1 4 / 3 2 / Next:${" 5".repeat(9)}`,
])("the last line of %j could be a square, and is not skipped", async (lines) => {
  const text = fileOf(lines);
  const line = text.split("\n").length;
  expect(() => verify(text)).toThrow(`line ${line}: more rows`);
  await expect(readMany(text)).rejects.toMatchObject({ line });
});

test("nor is such a line skipped under a label on its own line", () => {
  expect(() => verify(fileOf(`${LO_SHU} / Test 2: /${" 15".repeat(9)}`))).toThrow(/^line 5: more rows/);
});

test("the sums of the rows spare only a labelled line its notes, and not the totals at the right", () => {
  expect(blameIn(verify(`${SWAPPED}\n65 65 65 65 65`))).toHaveLength(2);
  expect(blameIn(verify(`${SWAPPED}\nSums: 66 65 65 65 65`))).toHaveLength(2);
  const withTotals = SWAPPED.split("\n").map((row, i) => `${row} ${i === 2 ? 66 : 65}`);
  expect(blameIn(verify([...withTotals, "Sums: 65 65 65 65 65"].join("\n")))).toEqual([
    "the total on line 3 is 66, but its row sums to 65",
  ]);
});

test.each([
  ["labelled rows", "Row 1: 1 2 3 / Row 2: 4 5 6 / Row 3: 7 8 9"],
  ["a labelled square on one line", "Answer: 8 1 6 3 5 7 4 9 9"],
  ["a line whose numbers are only half sums", "Mine: 15 7"],
  ["sums with no label", "15 15"],
  ["a row whose first cell is damaged", "7x 15 15"],
  ["sums in brackets", "[rows, 15, 15]"],
])("a square above %s is refused, in every mode", async (_name, below) => {
  const text = fileOf(`${LO_SHU} /  / ${below}`);
  expect(() => verify(text)).toThrow(/^line 5: /);
  await expect(readMany(text)).rejects.toMatchObject({ line: 5 });
  await expect(readMany(text, { flat: true })).rejects.toMatchObject({ line: 1 });
});

test("a row that a stray word has cut off is no sums, though it holds those of a row and a diagonal above", () => {
  expect(() => verify(fileOf("0 1 2 / 2 7 6 / 9 5 1 / and so on / 4 3 8"))).toThrow(/^line 5: more rows/);
});

test("the first square has no sums above it", () => {
  verify(fileOf(LO_SHU)); // The next check gets the same memory, which still holds these sums.
  expect(() => verify(fileOf(`Sums: 15 15 15 / ${LO_SHU}`))).toThrow(/^line 1: /);
});

test("a line of sums shows that the rows above came out even", async () => {
  const reports = verifyEach(inChunks(fileOf("9 8 7 / 6 5 4 / 3 2 1 / Rows: 24 15 6 / 8 1 6 / 3 5 7")));
  expect((await reports.next()).value).toMatchObject({ valid: false, line: 1 });
  await expect(reports.next()).rejects.toThrow(/^line 6: the square ends after 2 rows/);
});

describe("among many squares", () => {
  test("a line of sums parts two of them, so exact totals count however often the cells repeat", async () => {
    const reports = await readMany(fileOf(`${LO_SHU} / Diagonals: 15 15 / 5 5 5 / 5 5 5 / 5 5 5 / 15 15 15`));
    expect(reports).toMatchObject([{ valid: true }, { line: 5, order: 3, magic: true }]);
  });

  /** Its sums are 1, 2 and 3, as are the numbers in its header and its first row. */
  const SQUARE = rowsOf("1 1 1 / 0 2 0 / 0 -1 2");

  test.each(["a b c", "row a b c", "row 1 2 3"])("labelled rows under %j are no sums of the last", async (header) => {
    const table = `${header}\n${inLines(
      range(0, 3).map((i) => [`r${i}`, ...SQUARE[i]]),
      " ",
    )}`;
    const reports = await readMany([table, table, table].join("\n\n"), { details: true });
    expect(reports.map(({ details }) => details.cells)).toEqual([SQUARE, SQUARE, SQUARE]);
  });
});
