// How a square is laid out, told from its first lines. Everything here is a pure function of those lines.
//
//          0   1   2  Sum     ← a header, which counts or is words
//     0    8   1   6   15
//     1    3   5   7   15     ← rows, each with a label before its cells and a total after them
//     2    4   9   2   15
//   Sum   15  15  15          ← a row of totals
import { cellText, type Line, lineError } from "./line.js";
import { isWord } from "./prose.js";

/** A square up to this wide is wholly in view, and is judged by its shape. */
const MAX_WIDTH_IN_VIEW = 100;
/** Of a wider one, a header and three rows are in view. */
const WIDE_LINES_IN_VIEW = 4;
/** In smaller squares, a last column that holds sums is no sign of anything. */
const MIN_ORDER_WITH_TOTALS = 3;

export interface Rules {
  /** Whether the file should hold one square. If so, its blank lines mean nothing. */
  readonly isAlone: boolean;
  /** Whether a square of this order, which starts on this line, may hold 0. */
  allowsZero(order: number, line: number): boolean;
}

/** Labels are words, or count from 0 or from 1. */
export type Labels = "words" | 0 | 1;

export interface Layout {
  readonly order: number;
  /** A row whose width, separator and margin the others must have. */
  readonly model: Line;
  /** From the line of one row to that of the next, where it must be the same throughout. */
  readonly spacing: number | undefined;
  /** The line that names the columns: the first of those in view, or the heading above them. */
  readonly header: Line | undefined;
  readonly labels: Labels | undefined;
  readonly hasTotals: boolean;
}

/** How many lines `layoutOf` needs to see: enough for a header, the rows, their totals, and the line after those. */
export function linesNeeded(first: Line): number {
  return first.width <= MAX_WIDTH_IN_VIEW ? first.width + 3 : WIDE_LINES_IN_VIEW;
}

/** Whether this many numbers are a square of at least that order, in reading order. */
export function isFlatSquare(count: number, leastOrder: number): boolean {
  return count >= leastOrder * leastOrder && Number.isInteger(Math.sqrt(count));
}

/** 0 or 1 if the numbers [first, end) count up from that. */
function countOf(numbers: ArrayLike<number>, first: number, end: number): 0 | 1 | undefined {
  const from = numbers[first];
  if (end - first < 2 || (from !== 0 && from !== 1)) return undefined;
  for (let index = first + 1; index < end; index++) if (numbers[index] !== from + index - first) return undefined;
  return from === 0 ? 0 : 1;
}

/** 0 or 1 if a line is `0 1 2 …` or `1 2 3 …`. Within two brackets every list is a row, so none is said to count. */
export function countsFrom(line: Line): 0 | 1 | undefined {
  return line.depth < 2 ? countOf(line.values, 0, line.width) : undefined;
}

/** Whether a line numbers columns, as `0 1 2`, `V1 V2 V3` and `Row 1 2 3 Sum` do. */
function numbersColumns(line: Line): boolean {
  if (!line.written || line.depth > 1) return countsFrom(line) !== undefined;
  const { cells } = line.written;
  const numbers = cells.map((cell) => Number(/^[^\d-]*(\d+)\D*$/.exec(cell)?.[1]));
  const isName = (cell = ""): boolean => isWord(cell) && !/\d/.test(cell);
  return countOf(numbers, isName(cells[0]) ? 1 : 0, cells.length - (isName(cells.at(-1)) ? 1 : 0)) !== undefined;
}

/** The first row, unless the next two agree against it. Then it is the first that is blamed, and not the good ones. */
function modelOf(rows: Line[]): Line {
  const first = rows[0] as Line;
  const second = rows[1];
  const third = rows[2];
  const areAlike = second?.width === third?.width && second?.margin === third?.margin;
  if (!second || !third || !areAlike) return first;
  const isOutvoted = first.width !== second.width || first.margin !== second.margin;
  return isOutvoted || (first.separator !== second.separator && second.separator === third.separator) ? second : first;
}

/** The closest that two of a square's rows stand. A wider gap ends the square. */
function spacingOf(rows: Line[], height: number, { isAlone }: Rules): number | undefined {
  const end = Math.min(rows.length, height);
  if (isAlone || end < 2 || (rows[0] as Line).depth > 1) return undefined;
  let spacing = Number.POSITIVE_INFINITY;
  for (let row = 1; row < end; row++) spacing = Math.min(spacing, gapAbove(rows, row));
  return spacing;
}

function gapAbove(rows: Line[], row: number): number {
  return (rows[row] as Line).number - (rows[row - 1] as Line).number;
}

/** How many of the rows, from the first on, are of one width and are spaced alike. A line that counts is no such row. */
function heightOf(rows: Line[], rules: Rules): number {
  const { width } = rows[0] as Line;
  const spacing = spacingOf(rows, width, rules);
  const endsSquare = (line: Line, row: number): boolean =>
    line.width !== width ||
    countsFrom(line) !== undefined ||
    (spacing !== undefined && gapAbove(rows, row) !== spacing);
  const end = rows.findIndex((line, row) => row > 0 && endsSquare(line, row));
  return end < 0 ? rows.length : end;
}

export function hasLabel(line: Line, labels: Labels, row: number): boolean {
  return labels === "words" ? isWord(cellText(line, 0)) : cellText(line, 0) === String(labels + row);
}

function labelsOf(rows: Line[]): Labels | undefined {
  return (["words", 0, 1] as const).find((labels) => rows.every((line, row) => hasLabel(line, labels, row)));
}

/** The labels that the rows start with, if `header` names their other cells. */
function labelsUnder(header: Line, rows: Line[], rules: Rules): Labels | undefined {
  const [first] = rows;
  if (!first || first.depth > 1 || first.width < 3) return undefined;
  const leavesOutCorner = header.width === first.width - 1;
  if (!leavesOutCorner && header.width !== first.width) return undefined;
  // Only a header looks like `,a,b,c` or `V1 V2 V3`, so any fault lies in the rows.
  const isSurelyHeader = leavesOutCorner && (header.margin > first.margin || numbersColumns(header));
  if (isSurelyHeader) return labelsOf(rows.slice(0, 2));
  // Other words could be a title, and so every row in view must bear it out. The last may be a row of totals.
  const isTallEnoughWithoutLabels = heightOf(rows, rules) >= first.width;
  if (isTallEnoughWithoutLabels || rows.length < 2) return undefined;
  return labelsOf(rows.slice(0, hasTotals(rows, 1) ? first.width - 2 : first.width - 1));
}

/** Whether a first line of numbers, with no labels under it, is a header and not the square's first row. */
function isPlainHeader(lines: Line[], rules: Rules): boolean {
  const first = lines[0] as Line;
  const from = countsFrom(first);
  if (from === undefined || lines.length === 1 || modelOf(lines.slice(1)).width !== first.width) return false;
  if (from === 0 && !rules.isAlone) return isHeaderFromZero(first, first.width, rules);
  if (first.width > MAX_WIDTH_IN_VIEW) return true;
  if (rules.isAlone) return lines.length > first.width;
  return heightOf(lines.slice(1), rules) === first.width;
}

/** Among many squares, shape cannot tell a header from a row, since the next square may follow at once. */
export function isHeaderFromZero(line: Line, order: number, rules: Rules): boolean {
  if (!rules.allowsZero(order, line.number)) return true;
  throw lineError(
    "ambiguous",
    line,
    "this could be a header or cells, since 0 is among the numbers; delete any headers",
  );
}

function sumOf(count: number, term: (index: number) => number | undefined): number {
  let sum = 0;
  for (let index = 0; index < count; index++) sum += term(index) ?? Number.NaN;
  return sum;
}

/** Whether each row ends in the sum of its other cells, which start at `first`. Rows of zeros prove nothing. */
function endInTotals(rows: Line[], first: number): boolean {
  const totalOf = ({ values, width }: Line): number | undefined => values[width - 1];
  const endsInTotal = (row: Line): boolean =>
    sumOf(row.width - first - 1, (at) => row.values[first + at]) === totalOf(row);
  return rows.every(endsInTotal) && rows.some((row) => totalOf(row) !== 0);
}

/** Whether the last row and column hold the sums of the rest. The corner where they meet may hold anything. */
function hasTotals(rows: Line[], first: number): boolean {
  const top = rows[0] as Line;
  const order = top.width - first - 1;
  const totals = rows[order];
  if (order < MIN_ORDER_WITH_TOTALS || !totals || !endInTotals(rows.slice(0, order), first)) return false;
  const shift = first + top.margin - totals.margin; // The totals' own label may be empty.
  for (let column = 0; column < order; column++) {
    if (totals.values[shift + column] !== sumOf(order, (row) => rows[row]?.values[first + column])) return false;
  }
  return totals.width <= shift + order + 1;
}

function headerAndLabels(lines: Line[], heading: Line | undefined, rules: Rules): Pick<Layout, "header" | "labels"> {
  const first = lines[0] as Line;
  // `0 1 2` over rows of three cells has no corner, and so no labels under it.
  const mayHaveCorner = numbersColumns(first) && (countsFrom(first) === undefined || lines[1]?.width !== first.width);
  const underFirst = mayHaveCorner ? labelsUnder(first, lines.slice(1), rules) : undefined;
  if (underFirst !== undefined) return { header: first, labels: underFirst };
  const underHeading = heading && labelsUnder(heading, lines, rules);
  if (underHeading !== undefined) return { header: heading, labels: underHeading };
  return { header: isPlainHeader(lines, rules) ? first : undefined, labels: undefined };
}

/** `lines` are as many as `linesNeeded` asks for, or all that are left of their block. `heading` is the words above. */
export function layoutOf(lines: Line[], heading: Line | undefined, rules: Rules): Layout {
  const { header, labels } = headerAndLabels(lines, heading, rules);
  const rows = header === lines[0] ? lines.slice(1) : lines;
  const model = modelOf(rows);
  const firstCell = labels === undefined ? 0 : 1;
  if (model.width > MAX_WIDTH_IN_VIEW + 1 && rows.length > 2 && endInTotals(rows, firstCell)) {
    throw lineError("unsupported", model, "the rows end in their totals; in a square this large, delete the totals");
  }
  const withTotals = hasTotals(rows, firstCell);
  const order = model.width - firstCell - (withTotals ? 1 : 0);
  return { order, model, spacing: spacingOf(rows, order, rules), header, labels, hasTotals: withTotals };
}
