// Files that are made to stall the reader, or to overflow its stack. Each slow one is so large that a reader whose time
// grows faster than its file would need minutes. The command reads them, so that a test that times out can end it.
import { Readable } from "node:stream";
import { ReadError, verify } from "magic-square-wasm";
import { expect, test } from "vitest";
import { colliding } from "./support/collisions";
import { bytesOf, columnsOf, range, start, sum } from "./support/helpers";
import { inLines } from "./support/layouts";
import { grid } from "./support/oracle";

/** What the command prints for the file that these pieces make. */
async function outputFor(pieces, ...flags) {
  const { child } = start(["verify", ...flags]);
  child.stdin.on("error", () => {}); // An error ends the command before it has read all.
  Readable.from(pieces).pipe(child.stdin);
  return (await Promise.all([bytesOf(child.stdout), bytesOf(child.stderr)])).join("");
}

const times = (count, piece) => new Array(count).fill(piece);

const MARKS = "#/!".repeat(200_000);

test.each([
  ["alone", `${MARKS}x 7 8`, /line 1: "#\/!.*" is not a number\n$/],
  ["under a square", `8 1 6\n3 5 7\n4 9 2\n${MARKS}x 15 15`, /line 4: more rows follow a whole square/],
])("a long cell that is nearly a spreadsheet's error mark is refused, %s", async (_name, text, message) => {
  expect(await outputFor([text])).toMatch(message);
});

test("an error finds the line of a long cell among others that are nearly the same", async () => {
  const run = "x".repeat(500_000);
  const text = `, ${run} ${`,${run.slice(1)}y`.repeat(6)}${run.repeat(4)}`;
  expect(await outputFor([text])).toMatch(/line 1: ",x+…" is not a number, and there is no square\n$/);
});

test("rows of colliding numbers that seem to end in their totals are refused for their width", async () => {
  const cells = [...colliding(2 ** 16), ...times(600_000, 0)];
  const total = sum(cells);
  const lines = [total, total, total + 1].map((claim) => [...cells, claim]);
  expect(await outputFor([inLines(lines, " ")])).toMatch(/line 1: squares can be checked in orders up to/);
});

/** Its cells are colliding numbers, but for those that make every line sum to 0. */
function collidingMagicSquare(order) {
  const numbers = colliding(order * order);
  const block = grid(order - 1, (i, j) => numbers[i * order + j]);
  const closed = (cells) => [...cells, -sum(cells)];
  const square = columnsOf(columnsOf(block.map(closed)).map(closed));
  // Each change keeps the sums of the rows and columns, and reaches one diagonal at one cell.
  for (const rows of [square, square.toReversed()]) {
    const excess = sum(rows.map((row, i) => row[i]));
    rows[0][0] -= excess;
    rows[0][5] += excess;
    rows[2][0] += excess;
    rows[2][5] -= excess;
  }
  return square;
}

test("a square of colliding numbers is found inside each of many tables", async () => {
  const square = collidingMagicSquare(256);
  const table = `${inLines([...square.map((row) => [...row, 1]), times(257, 2)], " ")}\n\n`;
  const output = await outputFor(times(20, table), "--many", "--json");
  expect(output.match(/the table holds a magic square of order 256/g)).toHaveLength(20);
});

const ORDER = 4000;

test.each([
  ["as numbers", colliding(2 * ORDER)],
  ["as strings of digits", range(0, 2 * ORDER).map((index) => index << 12)],
])("lines of sums are skipped under a square whose sums collide %s", async (_name, sums) => {
  const zeros = "0 ".repeat(ORDER - 1);
  const rows = sums.slice(0, ORDER - 1).map((last) => `${zeros}${last}\n`);
  const lastRow = `${sums.slice(ORDER).join(" ")}\n`;
  const output = await outputFor([...rows, lastRow, ...times(60, `Sums:${" 0".repeat(100_000)}\n`)]);
  expect(output).toContain(`lines ${ORDER + 1} to ${ORDER + 60} were taken as a footer`);
});

test.each([
  ["an argument of LaTeX that is never closed", `\\begin{${"x".repeat(12_000_000)}`, /is not a number/],
  ["blanks in text that is not all Latin-1", `\u884c${" ".repeat(12_000_000)}`, /is not a number/],
])("a long run gets a ReadError: %s", (_name, text, message) => {
  expect(() => verify(text)).toThrow(ReadError);
  expect(() => verify(text)).toThrow(message);
});
