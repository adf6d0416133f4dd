// The ways in which a square is written down, and the ways in which that goes wrong.
import { range, sum } from "./helpers";

const counting = (n, from) => range(from, from + n);
const labelled = (rows, label) => rows.map((row, i) => [label(i), ...row]);
const by = (mark) => (cells) => cells.join(mark);

/** Totals are those of the square as it was meant, so they stay as they are when one of its cells is mistyped. */
const totalOf = (rows) => sum(rows[0]);
const totalsAtRight = (rows) => rows.map((row) => [...row, totalOf(rows)]);
const totalsBelow = (rows) => [...rows, rows.map(() => totalOf(rows))];
const allTotals = (rows) => [...totalsAtRight(rows), [...rows.map(() => totalOf(rows)), sum(rows.flat())]];

export const inLines = (rows, mark) => rows.map(by(mark)).join("\n");
/** The rows of a table that a test spells as `8 1 6 / 3 5 7 / 4 9 2`. */
export const rowsOf = (text) => text.split("/").map((row) => row.trim().split(" ").map(Number));

export const MARKS = [",", ";", "\t", " ", "|", " & ", ", "];

/**
 * `table` adds labels or totals to the rows, `row` writes one of them, and `above` and `below` give the lines around
 * them. Rows stand on lines of their own, unless `join` says otherwise. `isFlat` marks a layout that shows no rows.
 */
export const LAYOUTS = {
  ...Object.fromEntries(MARKS.map((mark) => [`by ${mark}`, { row: by(mark) }])),
  quoted: { row: (cells) => cells.map((cell) => `"${cell}"`).join() },
  floats: { row: (cells) => cells.map((cell) => cell.toExponential?.(5) ?? cell).join(" ") },
  margin: { row: (cells) => `,,${cells},` },
  "edge bars": { row: (cells) => `| ${cells.join(" ")} |` },
  "double-spaced": { row: by(" "), join: "\n\n" },
  ruled: { row: (cells) => `|${cells.join("|")}|`, join: "\n+---+\n" },
  tuples: { row: (cells) => `(${cells.join(", ")})` },
  lists: { row: (cells) => `[${cells.join(", ")}]` },
  "order line": { above: (n) => [n], row: by(" ") },
  "size line": { above: (n) => [`${n} ${n}`], row: by(" ") },
  "spelled size": { above: (n) => [`${n} x ${n}`], row: by(" ") },
  "named columns": { above: (n) => [counting(n, 0).map((j) => `c${j}`)], row: String },
  "named rows and columns": {
    above: (n) => [`,${counting(n, 0).map((j) => `c${j}`)}`],
    table: (rows) => labelled(rows, (i) => `r${i}`),
    row: String,
  },
  "pandas without index": { above: (n) => [counting(n, 0)], row: String },
  pandas: { above: (n) => [`,${counting(n, 0)}`], table: (rows) => labelled(rows, (i) => i), row: String },
  R: {
    above: (n) => [`    ${by(" ")(counting(n, 1).map((j) => `[,${j}]`))}`],
    table: (rows) => labelled(rows, (i) => `[${i + 1},]`),
    row: by(" "),
  },
  markdown: { above: (n) => [`|${" |".repeat(n)}`, `|${"--:|".repeat(n)}`], row: (cells) => `|${cells.join("|")}|` },
  latex: { above: () => ["\\begin{bmatrix}"], row: (cells) => `${cells.join(" & ")} \\\\`, below: ["\\end{bmatrix}"] },
  json: { above: () => ["["], row: (cells) => `[${cells}]`, join: ",\n", below: ["]"] },
  matlab: { above: () => ["A = ["], row: (cells) => `${cells.join(" ")};`, below: ["];"] },
  totals: { table: allTotals, row: String },
  "totals at the right": { table: totalsAtRight, row: by("\t") },
  "totals below": { table: totalsBelow, row: by(" ") },
  "labels and totals": {
    above: (n) => [`,${counting(n, 1)},Sum`],
    table: (rows) => labelled(allTotals(rows), (i) => (i < rows.length ? i + 1 : "Sum")),
    row: String,
  },
  slashes: { row: by(" "), join: " / " },
  semicolons: { row: by(" "), join: "; " },
  "one line": { row: String, join: ",", isFlat: true },
  "one cell to a line": { row: by("\n"), isFlat: true },
};

const REMARK = `# ${"and so on ".repeat(9)}`;
const FAILED_CELLS = ["NaN", "null", "NA", "inf", "-Inf", "#N/A", "None", "7x", "5.5", "2²"];
const newRow = (rows) => rows[0].map((_, j) => 40 + 3 * j);
const failedCell = (choice) => FAILED_CELLS[choice % FAILED_CELLS.length];

/** Each takes the rows as lists of cells, a row's index, and a number to choose by. A string stands for a whole line. */
export const DAMAGES = {
  "a row dropped": (rows, at) => rows.toSpliced(at, 1),
  "a row added": (rows, at) => rows.toSpliced(at, 0, newRow(rows)),
  "a row added at the end": (rows) => [...rows, newRow(rows)],
  "a row added with a remark": (rows, at, choice) =>
    rows.toSpliced([0, at, rows.length][choice % 3], 0, `${newRow(rows).join(" ")} ${REMARK}`),
  "a row of failed cells": (rows, at, choice) =>
    rows.toSpliced(
      choice % 2 ? at : rows.length,
      0,
      rows[0].map((_, j) => failedCell(choice + j)),
    ),
  "a row added in another separator": (rows, at, choice) =>
    rows.toSpliced(choice % 2 ? at : rows.length, 0, newRow(rows).join(MARKS[choice % MARKS.length])),
  "a row in another separator": (rows, at, choice) => rows.with(at, rows[at].join(MARKS[choice % MARKS.length])),
  "a row repeated": (rows, at) => rows.toSpliced(at, 0, rows[at]),
  "a row split": (rows, at) => rows.toSpliced(at, 1, rows[at].slice(0, 2), rows[at].slice(2)),
  "a cell failed": (rows, at, choice) => rows.with(at, rows[at].with(1 + (choice % 2), failedCell(choice))),
  "a column added": (rows) => rows.map((row) => [...row, 77]),
  "a column added in front": (rows) => rows.map((row) => [77, ...row]),
  "a stray word": (rows, at) => rows.toSpliced(at, 0, "and so on"),
  "a stray number": (rows, at) => rows.toSpliced(at, 0, "816357492"),
  "a stray pair": (rows, at) => rows.toSpliced(at, 0, "12 99"),
  "a stray blank": (rows, at) => rows.toSpliced(at, 0, ""),
};

/** Lines that may stand above or below any square. */
export const DECORATIONS = [
  "My square",
  "  A magic square here",
  "Result 1",
  "sum: 65",
  "2027-01-02",
  "# rows: 5",
  "Größe;;;",
  "n=5, sum=65",
  "",
  ",,,",
  "-----",
];
