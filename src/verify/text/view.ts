// The first lines of a square, which are in view when its layout is decided, and the shape that they have.
import type { Line } from "./line.js";

/** A square up to this wide is wholly in view, and is judged by its shape. */
const MAX_WIDTH_IN_VIEW = 100;
/** Of a wider one, a header and three rows are in view. */
const WIDE_LINES_IN_VIEW = 4;

export interface Rules {
  /** Whether the file should hold one square. If so, its blank lines mean nothing. */
  readonly isAlone: boolean;
  /** Whether a square of this order, which starts on this line, may hold 0. */
  allowsZero(order: number, line: number): boolean;
}

/** Whether the square that starts with this line is too wide to be wholly in view. */
export function isWide(first: Line): boolean {
  return first.width > MAX_WIDTH_IN_VIEW;
}

/** How many lines must be in view: enough for a header, the rows, their totals, and the line after those. */
export function linesNeeded(first: Line): number {
  return isWide(first) ? WIDE_LINES_IN_VIEW : first.width + 3;
}

/** Whether this many numbers are a square of at least that order, in reading order. */
export function isFlatSquare(count: number, leastOrder: number): boolean {
  return count >= leastOrder * leastOrder && Number.isInteger(Math.sqrt(count));
}

/** The first row, unless the next two agree against it. Then the first is blamed, and not the good ones. */
export function modelOf(rows: Line[]): Line {
  const [first, second, third] = rows as [Line, Line?, Line?];
  if (!second || !third) return first;
  const nextTwoAgree = second.width === third.width && second.margin === third.margin;
  const differsInShape = first.width !== second.width || first.margin !== second.margin;
  const differsInSeparator = first.separator !== second.separator && second.separator === third.separator;
  return nextTwoAgree && (differsInShape || differsInSeparator) ? second : first;
}

/** 1 for a row right below the one before, 2 with a blank line between, and 0 for two rows on one line. */
export function spacingAbove(rows: Line[], row: number): number {
  return (rows[row] as Line).number - (rows[row - 1] as Line).number;
}

/** The closest spacing among a square's rows. A wider one ends the square. It is undefined where it does not matter. */
export function spacingOf(rows: Line[], height: number, { isAlone }: Rules): number | undefined {
  const end = Math.min(rows.length, height);
  const isHeldTogetherByBrackets = (rows[0] as Line).depth > 1;
  if (isAlone || isHeldTogetherByBrackets || end < 2) return undefined;
  let spacing = Number.POSITIVE_INFINITY;
  for (let row = 1; row < end; row++) spacing = Math.min(spacing, spacingAbove(rows, row));
  return spacing;
}
