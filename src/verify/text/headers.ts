// Finds the header that names a square's columns, and the labels that name its rows.
import { cellText, type Line, lineError } from "./line.js";
import { isWord } from "./prose.js";
import { hasTotals } from "./totals.js";
import { isWide, modelOf, type Rules, spacingAbove, spacingOf } from "./view.js";

/** Labels are words, or count from 0 or from 1. */
export type Labels = "words" | 0 | 1;

export interface Names {
  /** The line that names the columns: the first of those in view, or the line of words above them. */
  readonly header: Line | undefined;
  readonly labels: Labels | undefined;
}

/** 0 or 1 if the numbers [first, end) count up from that. */
function startOfCount(numbers: ArrayLike<number>, first: number, end: number): 0 | 1 | undefined {
  const start = numbers[first];
  if (end - first < 2 || (start !== 0 && start !== 1)) return undefined;
  for (let index = first + 1; index < end; index++) if (numbers[index] !== start + index - first) return undefined;
  return start;
}

/** 0 or 1 if a line is `0 1 2 …` or `1 2 3 …`. Within two brackets every list is a row, so none is said to count. */
export function countsFrom(line: Line): 0 | 1 | undefined {
  return line.depth < 2 ? startOfCount(line.values, 0, line.width) : undefined;
}

/** Whether a line numbers columns, as `0 1 2`, `V1 V2 V3` and `Row 1 2 3 Sum` do. */
function numbersColumns(line: Line): boolean {
  if (!line.written || line.depth > 1) return countsFrom(line) !== undefined;
  const { cells } = line.written;
  const numbers = cells.map((cell) => Number(/^[^\d-]*(\d+)\D*$/.exec(cell)?.[1]));
  const isName = (cell = ""): boolean => isWord(cell) && !/\d/.test(cell);
  const first = isName(cells[0]) ? 1 : 0;
  const end = isName(cells.at(-1)) ? cells.length - 1 : cells.length;
  return startOfCount(numbers, first, end) !== undefined;
}

/** How many of the rows, from the first on, are of one width, are spaced alike, and are not the next header. */
function heightOf(rows: Line[], rules: Rules): number {
  const { width } = rows[0] as Line;
  const spacing = spacingOf(rows, width, rules);
  for (let row = 1; row < rows.length; row++) {
    const line = rows[row] as Line;
    const standsApart = spacing !== undefined && spacingAbove(rows, row) !== spacing;
    if (line.width !== width || standsApart || countsFrom(line) !== undefined) return row;
  }
  return rows.length;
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
  // Only a header looks like `,a,b,c` or `V1 V2 V3`, so any later row that does not fit is a fault in that row.
  const isSurelyHeader = leavesOutCorner && (header.margin > first.margin || numbersColumns(header));
  if (isSurelyHeader) return labelsOf(rows.slice(0, 2));
  // Other words could be a title, so the shape and every label in view must bear them out.
  const isSquareWithoutLabels = heightOf(rows, rules) >= first.width;
  if (isSquareWithoutLabels || rows.length < 2) return undefined;
  const order = hasTotals(rows, 1) ? first.width - 2 : first.width - 1;
  return labelsOf(rows.slice(0, order));
}

/** Among many squares, shape cannot tell a header from a row, since the next square may follow at once. */
export function requireZeroIsNoCell(header: Line, order: number, rules: Rules): void {
  if (!rules.allowsZero(order, header.number)) return;
  const reason = "this could be a header or cells, since 0 is among the numbers; delete any headers";
  throw lineError("ambiguous", header, reason);
}

/** Whether a first line that counts, with no labels under it, is a header and not the square's first row. */
function isPlainHeader(lines: Line[], rules: Rules): boolean {
  const first = lines[0] as Line;
  const start = countsFrom(first);
  if (start === undefined || lines.length === 1) return false;
  const rows = lines.slice(1);
  if (modelOf(rows).width !== first.width) return false;
  if (start === 0 && !rules.isAlone) {
    requireZeroIsNoCell(first, first.width, rules);
    return true;
  }
  // Otherwise it is a header if a whole square follows it.
  if (isWide(first)) return true;
  return rules.isAlone ? rows.length >= first.width : heightOf(rows, rules) === first.width;
}

/** `lines` are those in view, and `heading` is the last line of words above them. */
export function namesIn(lines: Line[], heading: Line | undefined, rules: Rules): Names {
  const first = lines[0] as Line;
  // `0 1 2` over rows of three cells has no corner, and so no labels under it.
  const lacksCorner = countsFrom(first) !== undefined && lines[1]?.width === first.width;
  const underFirst = numbersColumns(first) && !lacksCorner ? labelsUnder(first, lines.slice(1), rules) : undefined;
  if (underFirst !== undefined) return { header: first, labels: underFirst };
  const underHeading = heading && labelsUnder(heading, lines, rules);
  if (underHeading !== undefined) return { header: heading, labels: underHeading };
  return { header: isPlainHeader(lines, rules) ? first : undefined, labels: undefined };
}
