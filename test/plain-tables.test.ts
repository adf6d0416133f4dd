// The promise of docs/verify.md: a table gets the report that its cells get as an array. Its exceptions are decided here
// from the cells, and never from what the reader makes of them.
import fc from "fast-check";
import { magicSquare, verify, verifyEach } from "magic-square-wasm";
import { expect, test } from "vitest";
import { check, chunksOf, columnsOf, inChunks, oneOf, range, sum } from "./support/helpers";
import { inLines, MARKS, rowsOf } from "./support/layouts";
import { grid, squareOf } from "./support/oracle";
import { wrongSquares } from "./support/wrong-squares";

const RUNS = import.meta.env.MODE === "fuzz" ? 300_000 : 10_000;

const isMost = (truths) => 2 * truths.filter(Boolean).length > truths.length;
const repeatsIn = (cells) => cells.length - new Set(cells).size;
const counts = (row, from) => row.length > 1 && row.every((cell, j) => cell === from + j);

function hasTotals(square) {
  const order = square.length - 1;
  const lines = [...square.slice(0, order), ...columnsOf(square).slice(0, order)];
  const inner = square.slice(0, order).flatMap((row) => row.slice(0, order));
  const agreements = lines.map((line) => sum(line) === 2 * line[order]);
  const areExact = agreements.every(Boolean) && lines.some((line) => line[order] !== 0);
  return order >= 3 && (areExact || (isMost(agreements) && repeatsIn(inner) <= order));
}

function isFlatSquare(cells) {
  const side = Math.sqrt(cells.length);
  if (side < 3 || !Number.isInteger(side) || repeatsIn(cells) > 0) return false;
  const rows = grid(side, (i, j) => cells[i * side + j]);
  return new Set([...rows, ...columnsOf(rows)].map(sum)).size === 1;
}

function isExceptedInRows(square) {
  const startsWithSize = square.length === 2 && square[0][0] === square[0][1] && square[0][0] > 2;
  return startsWithSize || hasTotals(square) || isMost(square.map(isFlatSquare));
}

function mayEndInNoCell(square) {
  const n = square.length;
  const cells = square.flat();
  return cells.at(-1) === (n * (n * n + 1)) / 2 || isFlatSquare([n, ...cells.slice(0, -1)]);
}

const IN_ROWS = { leastOrder: 1, isExcepted: isExceptedInRows };
const PLAIN_LAYOUTS = {
  rows: { ...IN_ROWS, write: inLines },
  "rows under their order": { ...IN_ROWS, write: (square, mark) => `${square.length}\n${inLines(square, mark)}` },
  "rows under a header": {
    ...IN_ROWS,
    leastOrder: 3,
    write: (square, mark) => inLines([range(0, square.length), ...square], mark),
  },
  JSON: { leastOrder: 1, isExcepted: () => false, write: (square) => JSON.stringify(square) },
  "a list": { leastOrder: 3, isList: true, isExcepted: () => false, write: (square) => square.flat().join("\n") },
  "a list under its order": {
    leastOrder: 3,
    isList: true,
    isExcepted: mayEndInNoCell,
    write: (square) => [square.length, ...square.flat()].join("\n"),
  },
};

const isPromised = (square, { leastOrder, isExcepted }) => square.length >= leastOrder && !isExcepted(square);
const withoutPlace = (report) => ({ ...report, notes: [], line: undefined });
const DETAILS = { details: true };

test.each(Object.keys(PLAIN_LAYOUTS))("one square as %s gets the report of its cells", (name) => {
  const layout = PLAIN_LAYOUTS[name];
  const property = fc.property(wrongSquares, oneOf(MARKS), (square, mark) => {
    fc.pre(isPromised(square, layout));
    const text = layout.write(square, mark);
    expect(withoutPlace(verify(text, DETAILS)), text).toEqual(verify(square, DETAILS));
  });
  check(property, RUNS / 5);
});

/** With nothing between two squares, a line that repeats one sum is totals, and `1 2 3` may come again as a header. */
function runTogether(square, next) {
  const n = square.length;
  const repeatsSum = (lines, claims) =>
    new Set(claims).size === 1 && isMost(lines.map((line) => sum(line) === claims[0]));
  const withoutLast = square.slice(0, -1).map((row) => row.slice(0, -1));
  const hasTotalsAtRight = n > 3 && repeatsSum(withoutLast, columnsOf(square)[n - 1].slice(0, -1));
  const hasTotalsBelow = n > 2 && repeatsSum(columnsOf(square), next[0].slice(0, n));
  const underHeader = [...square.slice(1), next[0]].flat();
  const hasHeaders = next.length === n && counts(square[0], 1) && counts(next[1], 1) && repeatsIn(underHeader) < n;
  return hasTotalsAtRight || hasTotalsBelow || hasHeaders;
}

test.each(Object.keys(PLAIN_LAYOUTS))("so does each of many squares as %s", async (name) => {
  const layout = PLAIN_LAYOUTS[name];
  const rightSquares = oneOf([3, 4, 5]).map((n) => squareOf(n, "classic"));
  const isPromisedAmongMany = (square) =>
    isPromised(square, layout) && square.length > 1 && (name === "JSON" || !square.some((row) => counts(row, 0)));
  const files = fc.array(fc.oneof(wrongSquares, wrongSquares, rightSquares).filter(isPromisedAmongMany), {
    minLength: 1,
    maxLength: 4,
  });
  const gaps = oneOf(["\n\n", "\nNext\n", ...(layout.isList ? [] : ["\n"])]);
  const property = fc.asyncProperty(files, oneOf(MARKS), gaps, async (squares, mark, gap) => {
    const isUnbroken = name === "rows" && gap === "\n";
    fc.pre(!isUnbroken || !squares.slice(1).some((next, at) => runTogether(squares[at], next)));
    const text = squares.map((square) => layout.write(square, mark)).join(gap);
    const reports = await chunksOf(verifyEach(inChunks(text), DETAILS)).catch((error) => [`${error}`]);
    expect(reports.map(withoutPlace), text).toEqual(squares.map((square) => verify(square, DETAILS)));
  });
  await check(property, RUNS / 5);
});

test.each([
  "6 6 6 6 / 6 0 0 6 / 6 0 0 6 / 6 6 6 6",
  "3 1 10 14 / 7 12 15 11 / 5 2 6 13 / 8 16 4 9",
  "8 1 6 / 3 5 7 / 15 15 15",
  "1 2 3 15 / 4 5 6 15 / 7 8 9 15 / 15 15 15 15",
  "0 1 2 3 / 8 1 6 15 / 3 5 7 15 / 4 9 2 15",
  "8 1 6 15 / 3 5 7 15 / 4 9 2 15 / 40 43 46 49",
])("%s has no totals", (text) => {
  const rows = rowsOf(text);
  expect(verify(inLines(rows, " "))).toEqual(verify(rows));
});

test("a header that counts from 0 is no row above totals", () => {
  expect(verify("0,1,2\n1,2,3\n4,6,7\n5,9,8", DETAILS).details.cells.join(" ")).toBe("1,2,3 4,6,7 5,9,8");
});

test("double brackets hold neither totals nor a catalogue", () => {
  const withTotals = [...squareOf(3, "classic").map((row) => [...row, 15]), [15, 15, 15, 45]];
  const catalogue = new Array(9).fill(squareOf(3, "classic").flat());
  const wide = magicSquare(101).toArray();
  const wideWithTotals = [...wide, wide[0]].map((row) => [...row, sum(row)]);
  for (const rows of [withTotals, catalogue, wideWithTotals])
    expect(verify(JSON.stringify(rows))).toEqual(verify(rows));
});

test.each([100, 101, 1000])("a first row that counts is told from a header at order %i", (n) => {
  for (const from of [0, 1]) {
    const rows = grid(n, (i, j) => from + i * n + j);
    expect(verify(inLines(rows, ","))).toEqual(verify(rows));
    expect(withoutPlace(verify(inLines([rows[0], ...rows], ",")))).toEqual(verify(rows));
    const cyclic = grid(n, (i, j) => from + ((i + j) % n));
    expect(verify(inLines(cyclic, ","))).toEqual(verify(cyclic));
  }
});

test("a wide table of zeros does not end in totals", () => {
  const rows = grid(151, () => 0);
  expect(verify(inLines(rows, ","))).toEqual(verify(rows));
});

test("a square with its totals has its one wrong cell named, on any side and in any separator", () => {
  const place = fc.noBias(fc.nat());
  const sides = oneOf(["right", "below", "right below"]);
  const slips = fc.record({ row: place, column: place, value: fc.integer({ min: -3, max: 120 }) });
  const orders = oneOf(range(3, 11));
  const property = fc.property(orders, slips, sides, fc.boolean(), oneOf(MARKS), (n, slip, side, isStale, mark) => {
    const right = squareOf(n, "classic");
    const correction = { ...slip, row: slip.row % n, column: slip.column % n };
    const { row, column, value } = correction;
    fc.pre(value !== right[row][column]);
    const square = right.with(row, right[row].with(column, value));
    const summed = isStale ? right : square;
    const rows = square.map((cells, i) => (side.includes("right") ? [...cells, sum(summed[i])] : cells));
    if (side.includes("below")) rows.push([...columnsOf(summed).map(sum), sum(summed.flat())].slice(0, rows[0].length));
    const text = inLines(rows, mark);
    expect(verify(text).correction, text).toEqual({ ...correction, expected: right[row][column] });
  });
  check(property, RUNS / 2);
});
