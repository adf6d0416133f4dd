// How far a square reaches: which of its lines are in view when its layout is decided, and where it must have ended.
import type { Mode } from "../options.js";
import { countsFrom, isInDoubleBrackets, type Line, MAX_FLAT_ORDER, sumOf } from "./line.js";

/** A square up to this wide is wholly in view, and is judged by its shape. */
const MAX_WIDTH_IN_VIEW = 100;
/** Of a wider one, a header and three rows are in view. */
const WIDE_LINES_IN_VIEW = 4;

/** Whether a line that follows a square's first row stands beyond that square. */
export type IsBeyond = (line: Line) => boolean;

const NEVER: IsBeyond = () => false;

/** Whether these rows are only the first few of a wide square. */
export function isPartlyInView(rows: Line[], width: number): boolean {
  return width > MAX_WIDTH_IN_VIEW && rows.length <= WIDE_LINES_IN_VIEW;
}

/**
 * Whether only a wide square's last row can tell if its first line is a header. That line counts, and the next two do not
 * share another sum, as a magic square's would. Such a square is held whole, if it is no larger than a flat list may be.
 */
function mustBeSeenWhole(lines: Line[]): boolean {
  const top = lines[0] as Line;
  if (top.width > MAX_FLAT_ORDER || top.width !== lines[1]?.width || countsFrom(top) === undefined) return false;
  const [topSum, firstSum, secondSum] = lines.slice(0, 3).map(({ values, width }) => sumOf(values, 0, width));
  return firstSum !== secondSum || firstSum === topSum;
}

/** Whether enough lines are in view for a header, the rows, their totals, and the line after those. */
export function isEnoughInView(lines: Line[]): boolean {
  const first = lines[0];
  const second = lines[1];
  if (!first || !second) return false;
  const width = Math.max(first.width, second.width);
  const needsAllRows = width <= MAX_WIDTH_IN_VIEW || mustBeSeenWhole(lines);
  return lines.length >= (needsAllRows ? width + 3 : WIDE_LINES_IN_VIEW);
}

/**
 * Words, a lone number and a closing bracket end any square. Among many squares, so do a gap that is wider than those
 * between its first rows, and a line that counts from 0, which is the next header.
 */
export function endOfSquare(top: Line, rows: Line[], mode: Mode): IsBeyond {
  if (mode === "one" || isInDoubleBrackets(top)) return NEVER;
  const second = rows[1];
  const third = rows[2];
  const hasThirdRow = third !== undefined && top.width > 2;
  const spacing = Math.min(second?.gap ?? 0, hasThirdRow ? third.gap : Number.POSITIVE_INFINITY);
  return (line) => line.gap > spacing || countsFrom(line) === 0;
}

/** The rows in view, up to the first that stands beyond the square. */
export function rowsWithin(rows: Line[], isBeyond: IsBeyond): Line[] {
  const end = rows.findIndex((row, index) => index > 0 && isBeyond(row));
  return end < 0 ? rows : rows.slice(0, end);
}
