// Totals that are exactly right are totals, and a table that holds a magic square says so.
import fc from "fast-check";
import { magicSquare, verify, verifyEach } from "magic-square-wasm";
import { describe, expect, test } from "vitest";
import { check, chunksOf, columnsOf, inChunks, oneOf, sum } from "./support/helpers";
import { inLines, rowsOf } from "./support/layouts";
import { grid, propertiesOf, squareOf } from "./support/oracle";
import { npyOf } from "./support/samples";
import { linesOfSheet, SHEETS } from "./support/sheets";
import { drawing, FAMILIES, wrongSquares } from "./support/wrong-squares";

const RUNS = import.meta.env.MODE === "fuzz" ? 200_000 : 4000;
const DETAILS = { details: true };

const fileOf = (text) => text.replaceAll(" / ", "\n");
const countsFromZero = (cells) => cells.filter((cell) => cell !== "").every((cell, j) => cell === j);

function withWrongCell(n, below) {
  const square = squareOf(n, "classic");
  square[below(n)][below(n)] += 1 + below(5);
  return square;
}

const KINDS = [(n) => squareOf(n, "classic"), withWrongCell, FAMILIES["broken walk"], FAMILIES["Latin square"]];
const squares = fc
  .tuple(oneOf(KINDS), oneOf([3, 3, 4, 5, 6, 9]), fc.noBias(fc.nat()))
  .map(([kind, n, seed]) => kind(n, drawing(seed)));

/** The manual's exceptions, decided from the input. A row that counts from 0 may be a header. */
function isPromised(square, sheet) {
  const lastRow = square.at(-1);
  const mayHaveLostRow = sheet.totals === "right" && lastRow[0] !== 0 && new Set(lastRow).size === 1;
  const rows = linesOfSheet(square, sheet).slice(sheet.header === "none" ? 0 : 1);
  const endInSums = (lines) => lines.every((cells) => sum(cells) === 2 * cells.at(-1));
  const seemsToHaveTotals = sheet.totals === "none" && endInSums(rows);
  return !mayHaveLostRow && !seemsToHaveTotals && !rows.some(countsFromZero);
}

const cellsAndVerdict = ({ details, valid, problems }) => ({ cells: details.cells, valid, problems });
const expectedOf = (square) => cellsAndVerdict(verify(square, DETAILS));
const MARKS = [",", ";", "\t", " "];

describe("under any header, beside any labels and with any totals", () => {
  test.each(MARKS)("the Lo Shu is valid, and no total is blamed, with %j between the cells", (mark) => {
    for (const sheet of SHEETS) {
      const text = inLines(linesOfSheet(squareOf(3, "classic"), sheet), mark);
      const { valid, order, notes } = verify(text);
      const takesTotals = sheet.totals !== "none";
      const onTotals = takesTotals ? [expect.stringMatching(/taken as totals$/)] : [];
      expect([valid, order, notes.filter((note) => note.includes("total"))], text).toEqual([true, 3, onTotals]);
    }
  });

  test("a square gets the report of its cells", () => {
    const property = fc.property(squares, oneOf(SHEETS), oneOf(MARKS), (square, sheet, mark) => {
      fc.pre(isPromised(square, sheet));
      const text = inLines(linesOfSheet(square, sheet), mark);
      expect(cellsAndVerdict(verify(text, DETAILS)), text).toEqual(expectedOf(square));
    });
    check(property, RUNS);
  });

  test("so does each of many squares that blank lines or titles part", async () => {
    const files = fc.array(squares, { minLength: 2, maxLength: 4 });
    const gaps = oneOf(["\n\n", "\n\n", "\nNext\n"]);
    const property = fc.asyncProperty(files, oneOf(SHEETS), oneOf(MARKS), gaps, async (all, sheet, mark, gap) => {
      fc.pre(all.every((square) => isPromised(square, sheet)));
      const text = all.map((square) => inLines(linesOfSheet(square, sheet), mark)).join(gap);
      const reports = await chunksOf(verifyEach(inChunks(text), DETAILS)).catch((error) => expect.fail(error + text));
      expect(reports.map(cellsAndVerdict), text).toEqual(all.map(expectedOf));
    });
    await check(property, RUNS / 2);
  });
});

test.each([
  ["0 0 7 7 / 0 9 0 9 / 8 0 0 8 / 8 9 7 24", "0 0 7 / 0 9 0 / 8 0 0"],
  ["8 1 6 15 / 3 5 7 15 / 8 1 6 15", "8 1 6 / 3 5 7 / 8 1 6"],
  ["8 1 6 15 / 3 5 7 15 / 0 0 0 0", "8 1 6 / 3 5 7 / 0 0 0"],
  ["5 5 5 / 5 5 5 / 5 5 5 / 15 15 15", "5 5 5 / 5 5 5 / 5 5 5"],
  ["1,2,3 / 8,1,6,15 / 3,5,7,15 / 4,9,2,15", "8 1 6 / 3 5 7 / 4 9 2"],
  [",a,b,c, / 1,8,1,6,15 / 2,3,5,7,15 / 3,4,9,2,15", "8 1 6 / 3 5 7 / 4 9 2"],
  ["a,b,c,Sum / 1,2,3,6 / 2,3,1,6 / 3,1,2,6", "1 2 3 / 2 3 1 / 3 1 2"],
  [",a,b,c / top,1,2,3 / middle,4,5,6 / bottom,7,8,9 / Sum,12,15,18", "1 2 3 / 4 5 6 / 7 8 9"],
  ["a b c Sum / 1 2 1 1 4 / 2 1 2 1 4 / 3 1 1 2 4 / 4 4 4 4 12", "2 1 1 / 1 2 1 / 1 1 2"],
])("%s is %s with its totals", (text, cells) => {
  const { details, notes } = verify(fileOf(text), DETAILS);
  expect([details.cells, notes.at(-1)]).toEqual([rowsOf(cells), expect.stringMatching(/taken as totals$/)]);
});

test.each([
  ["all are 0", "1 -1 0 0 / -1 1 0 0 / 0 0 0 0"],
  ["one is wrong", "8 1 6 15 / 3 5 7 15 / 8 1 6 16"],
  ["a row may be lost", "8 1 6 15 / 3 5 7 15 / 15 15 15 45"],
])("among many repeats, they are no totals where %s", (_name, text) => {
  expect(() => verify(fileOf(text))).toThrow(/ends after 3 rows of 4 cells/);
});

describe("a label of several words", () => {
  const labels = oneOf(["Column sums:", "Sums =", "Sums \u2193 \u2193", "Column totals"]);
  const SIDES = ["below", "right below"];

  /** The last line is labelled, and its total number `slip` is wrong if there is one. */
  function labelled(square, totals, label, slip) {
    const lines = linesOfSheet(square, { totals, hasGrandTotal: slip % 2 === 0 });
    const sums = lines.pop().map((total, j) => (j === slip ? total + 1 : total));
    return inLines([...lines, [label, ...sums]], " ");
  }

  test("gets what one word gets, alone or among many squares", async () => {
    const orders = oneOf([3, 3, 4, 5, 9]);
    const gaps = oneOf(["\n\n", "\nNext\n"]);
    const cases = fc.tuple(orders, oneOf(SIDES), labels, fc.nat(10), gaps, oneOf([1, 3]));
    const property = fc.asyncProperty(cases, async ([n, totals, label, slip, gap, count]) => {
      const fileWith = (words) =>
        new Array(count).fill(labelled(squareOf(n, "classic"), totals, words, slip)).join(gap);
      const reportsOn = (text) => (count === 1 ? verify(text) : chunksOf(verifyEach(inChunks(text))));
      expect(await reportsOn(fileWith(label)), fileWith(label)).toEqual(await reportsOn(fileWith("Sums:")));
    });
    await check(property, RUNS / 4);
  });

  const AS_TOTALS = "line 4 was taken as totals";
  test.each([
    ["Column sums: 15 15 15", [AS_TOTALS]],
    ["Sums: 15.5 15 15 45", [AS_TOTALS, "total 1 on line 4 is 15.5, but its column sums to 15"]],
    ["Sums: x 15 15", ["line 4 was taken as a footer"]],
    ["It was drawn on 3 1 2027", ["line 4 was taken as a footer"]],
  ])("%s", (line, notes) => {
    expect(verify(`8 1 6\n3 5 7\n4 9 2\n${line}`)).toMatchObject({ valid: true, notes });
  });

  test("takes no total's place", () => {
    const rows = squareOf(5, "classic");
    const blame = "total 1 on line 6 is ?, but its column sums to 65";
    expect(verify(`${inLines(rows, " ")}\nColumn sums: ? 65 65 65 65`).notes).toContain(blame);
    expect(verify(`${inLines(rows, ",")}\nColumn sums,?,65,65,65,65,325`).notes).toContain(blame);
  });
});

test("a total that a note quotes stays text", () => {
  const [, note] = verify("8,1,6\n3,5,7\n4,9,2\n15,1\x1bc\u202e5,15").notes;
  expect(note).toBe("total 2 on line 4 is 1\\u{1b}c\\u{202e}5, but its column sums to 15");
});

test("a long total that a note quotes is cut short", () => {
  const [, note] = verify(`8 1 6\n3 5 7\n4 9 2\n15 ${"?".repeat(5000)} 15`).notes;
  expect(note).toBe(`total 2 on line 4 is ${"?".repeat(40)}…, but its column sums to 15`);
});

test("words that are two cells short of the rows are a header only over labels and totals", () => {
  expect(() => verify(fileOf("My square / 1 8 1 6 / 2 3 5 7 / 3 4 9 2"))).toThrow(/ends after 3 rows of 4 cells/);
});

test("under an empty corner a column that counts is labels, though the totals would be exact with it", () => {
  const { details, notes } = verify(fileOf(",a,b,c / 1,2,3,6 / 2,3,1,6 / 3,1,2,6"), DETAILS);
  expect(details.cells).toEqual(rowsOf("2 3 6 / 3 1 6 / 1 2 6"));
  expect(notes).toEqual(["line 1 and the first column were taken as labels"]);
});

test("a line that counts, with no rows under it, has no labels to look for", () => {
  expect(() => verify("1,2,3")).toThrow(/^line 1: the square ends after 1 row of 3 cells/);
});

test("between commas, a row of totals that lacks its label must leave its place empty", () => {
  const square = ",a,b,c / x,8,1,6 / y,3,5,7 / z,4,9,2";
  expect(verify(fileOf(`${square} / ,15,15,15`)).valid).toBe(true);
  expect(() => verify(fileOf(`${square} / 15,15,15`))).toThrow(/^line 5: /);
});

test("squares that run together are not told apart by exact totals alone", async () => {
  const file = "8 1 6 15\n3 5 7 15\n8 1 6 15\n".repeat(5);
  const seen = [];
  const readAll = async () => {
    for await (const report of verifyEach(inChunks(file))) seen.push(report);
  };
  await expect(readAll()).rejects.toThrow(/ends after 3 rows/);
  expect(seen).toEqual([]);
});

test("exact totals in too wide a table are refused, however often its cells repeat", () => {
  const lines = linesOfSheet(
    grid(101, () => 7),
    { totals: "right below" },
  );
  expect(() => verify(inLines(lines, ","))).toThrow(/delete the totals/);
});

describe("a table that holds a magic square", () => {
  const EDGES = ["first", "last"];
  const CORNERS = EDGES.flatMap((row) => EDGES.map((column) => [row, column]));
  const withEdge = (items, edge, item) => (edge === "first" ? [item, ...items] : [...items, item]);
  const framed = (square, row, column) =>
    withEdge(
      square,
      row,
      square[0].map((_, j) => -1 - j),
    ).map((cells) => withEdge(cells, column, 999_999));
  const noteOn = (order, row, column) =>
    `the table holds a magic square of order ${order}: delete its ${row} row and ${column} column if they are totals or labels`;

  test.each(CORNERS)("says so, where the %s row and %s column would have to go", (row, column) => {
    for (const order of [3, 4, 7, 99, 100]) {
      const table = framed(magicSquare(order, { start: 20, step: 3 }).toArray(), row, column);
      const asArray = verify(table);
      expect(asArray).toMatchObject({ valid: false, order: order + 1, notes: [noteOn(order, row, column)] });
      for (const file of [inLines(table, ","), table.flat().join("\n"), npyOf(table, "<i4", true)]) {
        expect(verify(file)).toMatchObject({ valid: false, order: order + 1, notes: asArray.notes });
      }
    }
  });

  test.each([
    ["15 15 15 15 / 15 8 1 6 / 15 3 5 7 / 15 4 9 2", "first", "first"],
    ["8 1 6 14 / 3 5 7 14 / 4 9 2 14 / 14 14 14 42", "last", "last"],
    ["0 1 2 3 / 8 1 6 15 / 3 5 7 15 / 4 9 2 15", "first", "last"],
  ])("%s keeps its verdict", (text, row, column) => {
    const { valid, order, notes } = verify(fileOf(text));
    expect([valid, order, notes]).toEqual([false, 4, [noteOn(3, row, column)]]);
  });

  test("says so only if the oracle finds one of different numbers", () => {
    const inner = fc.oneof(wrongSquares, squares);
    const property = fc.property(inner, oneOf(CORNERS), (square, [row, column]) => {
      const n = square.length;
      const isDistinct = new Set(square.flat()).size === n * n;
      const expected = n >= 3 && isDistinct && propertiesOf(square).magic ? [noteOn(n, row, column)] : [];
      expect(verify(framed(square, row, column)).notes).toEqual(expected);
    });
    check(property, RUNS / 2);
  });

  test.each([1001, 3001])("is not looked for at order %i, whose cells are not kept", (order) => {
    const cells = magicSquare(order).toInt32Array();
    cells[0]++;
    expect(verify(cells)).toMatchObject({ valid: false, notes: [] });
  });

  test("needs both of its diagonals, its rows and its columns", () => {
    const mainDiagonalAlone = rowsOf("5 7 3 / 9 2 4 / 1 6 8");
    const rowsAlone = rowsOf("8 1 6 / 7 5 3 / 4 9 2");
    for (const square of [mainDiagonalAlone, mainDiagonalAlone.toReversed(), rowsAlone, columnsOf(rowsAlone)]) {
      expect(verify(framed(square, "first", "last")).notes).toEqual([]);
    }
  });
});
