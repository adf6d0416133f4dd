// Decides which line is a header that names a square's columns, and whether labels name its rows.
import { isPartlyInView } from "./extent.js";
import { cellText, countsFrom, isInDoubleBrackets, type Line, lineError, repeatsIn, startOfCount } from "./line.js";
import { isWord } from "./prose.js";
import { isWhole, type Surroundings, type Table, tableOf } from "./table.js";

export interface Rules extends Surroundings {
  /** Whether a square of this order, which starts on this line, may hold 0. */
  allowsZero(order: number, line: number): boolean;
}

/** Labels are words, or count from 0 or from 1. */
export type Labels = "words" | 0 | 1;

export interface Names {
  /** The line that names the columns: the first of those in view, or the line of words above them. */
  readonly header: Line | undefined;
  readonly labels: Labels | undefined;
}

/** A name that holds one number, such as `V3` or `[3]`. */
const NUMBERED = /^[^\d-]*(\d+)\D*$/;
const NO_NAMES: Names = { header: undefined, labels: undefined };

/** Whether a line numbers columns, as `0 1 2`, `V1 V2 V3` and `Row 1 2 3 Sum` do. */
export function numbersColumns(line: Line): boolean {
  if (!line.written || isInDoubleBrackets(line)) return countsFrom(line) !== undefined;
  const { cells } = line.written;
  const numbers = cells.map((cell, index) => {
    const value = line.values[index] as number;
    return Number.isNaN(value) ? Number(NUMBERED.exec(cell)?.[1]) : value;
  });
  const isName = (cell = ""): boolean => isWord(cell) && !/\d/.test(cell);
  const first = isName(cells[0]) ? 1 : 0;
  const end = isName(cells.at(-1)) ? cells.length - 1 : cells.length;
  return startOfCount(numbers, first, end) !== undefined;
}

export function hasLabel(line: Line, labels: Labels, row: number): boolean {
  return labels === "words" ? isWord(cellText(line, 0)) : cellText(line, 0) === String(labels + row);
}

function labelsOf(rows: Line[]): Labels | undefined {
  return (["words", 0, 1] as const).find((labels) => rows.every((line, row) => hasLabel(line, labels, row)));
}

/** A table that is not wholly in view gets the benefit of the doubt. */
function mayBeWhole(table: Table): boolean {
  return isPartlyInView(table.rows, table.model.width) ? table.rows.length > 1 : isWhole(table);
}

/** The labels that the rows seem to start with, if `header` is wide enough to name their other cells. */
function labelsByShape(header: Line, rows: Line[], surroundings: Surroundings): Labels | undefined {
  const [first] = rows;
  if (!first || isInDoubleBrackets(first) || first.width < 3) return undefined;
  const isTooLargeForLabel = (first.values[0] as number) > 1;
  if (isTooLargeForLabel) return undefined; // This spares most titles the look at the table below.
  const leavesOutCorner = header.width === first.width - 1;
  const namesCorner = header.width === first.width && Number.isNaN(header.values[0]);
  // Only a header looks like `,a,b,c` or `V1 V2 V3`, so any later row that does not fit is a fault in that row.
  if (leavesOutCorner && (header.margin > first.margin || numbersColumns(header))) return labelsOf(rows.slice(0, 2));
  const leavesOutTotalsToo = header.width === first.width - 2;
  if (!leavesOutCorner && !namesCorner && !leavesOutTotalsToo) return undefined;
  // Other words could be a title, so the shape and every label in view must bear them out.
  const table = tableOf(header, rows, 1, surroundings);
  if (leavesOutTotalsToo && !table.totals.right) return undefined;
  return mayBeWhole(table) ? labelsOf(table.rows.slice(0, table.order)) : undefined;
}

/** A first column that counts is no labels if the totals are exact with it, unless an empty corner is above it. */
function labelsUnder(header: Line, rows: Line[], surroundings: Surroundings): Labels | undefined {
  const labels = labelsByShape(header, rows, surroundings);
  const mayBeCells = typeof labels === "number" && header.margin <= (rows[0] as Line).margin;
  return mayBeCells && tableOf(header, rows, 0, surroundings).totals.areCertain ? undefined : labels;
}

/**
 * Whether a line is a header whatever follows it. Among many squares, one that counts from 0 is: their shape cannot
 * tell, since the next square may follow at once. `order` is the order of the square that it would be part of.
 */
export function isSurelyHeader(line: Line, order: number, { mode, allowsZero }: Rules): boolean {
  if (mode === "one" || countsFrom(line) !== 0) return false;
  if (!allowsZero(order, line.number)) return true;
  const reason = "this could be a header or cells, since 0 is among the numbers; delete any headers";
  throw lineError("ambiguous", line, reason);
}

/**
 * Whether a line that counts is a first row, though a square's worth of lines follows it. It must be as wide as they
 * are. Then it is if those lines and it make a square table, or if it counts from 1 and the last of them is totals.
 */
function isFirstRow(top: Line, lines: Line[], surroundings: Surroundings): boolean {
  const start = countsFrom(top);
  if (start === undefined) return false;
  const table = tableOf(top, lines, 0, surroundings);
  const isOneOfItsRows = top.width === table.model.width && isWhole(table);
  return isOneOfItsRows && (start === 1 || table.rows.length === top.width);
}

/** Whether a line that counts from 1 comes again after a square's worth of rows, which are no mixture of two squares. */
function comesAgainBelow(top: Line, { rows, order, totals }: Table): boolean {
  const next = rows[order + totals.below];
  const isSameLine = next?.width === top.width && countsFrom(next) === 1;
  return isSameLine && order > 2 && repeatsIn(rows.slice(0, order), 0, order) < order;
}

/** The names that a first line gives by numbering the columns, unless it is the square's first row. */
function namesInFirst(lines: Line[], rules: Rules): Names | undefined {
  const header = lines[0] as Line;
  if (!numbersColumns(header)) return undefined;
  const rows = lines.slice(1);
  const labels = labelsUnder(header, rows, rules);
  if (labels !== undefined) return { header, labels };
  if (rows.length === 0) return undefined;
  const table = tableOf(header, rows, 0, rules);
  const namesEveryColumn = header.width === table.model.width || header.width === table.order;
  const standsOverSquare = mayBeWhole(table) ? !isFirstRow(header, lines, rules) : comesAgainBelow(header, table);
  const isHeader = isSurelyHeader(header, table.order, rules) || standsOverSquare;
  return namesEveryColumn && isHeader ? { header, labels } : undefined;
}

/** `lines` are those in view, and `heading` is the line of words right above them. */
export function namesIn(lines: Line[], heading: Line | undefined, rules: Rules): Names {
  const inFirst = namesInFirst(lines, rules);
  const labels = heading && labelsUnder(heading, lines, rules);
  if (!heading || labels === undefined) return inFirst ?? NO_NAMES;
  // A first row such as `top 1 2 3` looks like a header, but is none if the totals are exact with it.
  const isFirstHeader = inFirst && !tableOf(heading, lines, 1, rules).totals.areCertain;
  return isFirstHeader ? inFirst : { header: heading, labels };
}
