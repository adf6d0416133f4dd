// A line of a file, as the later stages see it.
import type { Separator } from "../../common/separators.js";
import { show } from "../../common/wording.js";
import { ReadError, type ReadErrorKind } from "../error.js";
import { countRepeats } from "../repeats.js";
import { AMBIGUOUS, valueOfCell } from "./numerals.js";

/** A flat list is held whole, since only its end tells the order. */
export const MAX_FLAT_ORDER = 1000;
export const MAX_LINE_CELLS = MAX_FLAT_ORDER * MAX_FLAT_ORDER;
/** A cell is found in its line by this much of its start, since a search for a long text can take quadratic time. */
const SEARCHED_LENGTH = 40;
/** What a short line lacks is counted as this. No cell has a fraction, so it repeats none, not even an unreadable one. */
const MISSING_CELL = 0.5;

export type LineKind =
  /** It may be a row. */
  | "cells"
  /** It is at least half words, and so cannot be a row. */
  | "words"
  /** It is one number by itself. */
  | "number"
  /** It is like `5 5`, and gives the order of the square below. */
  | "size"
  /** It stands for many numbers that were written one to a line. */
  | "list";

export interface Line {
  readonly kind: LineKind;
  /** Counted from 1. Several rows may share a line, and a row of JSON may run on over later ones. */
  readonly number: number;
  /** 0 if it shares a line with the one before, 1 if it is right below, and 1 more for each blank line between. */
  readonly gap: number;
  /** How many brackets it stands in. */
  readonly depth: number;
  readonly separator: Separator;
  /** How many empty cells stand before the first that is not. */
  readonly margin: number;
  /** How many cells follow the margin. */
  readonly width: number;
  /**
   * Their values, with NaN for a cell that is no integer. Where the kernel parsed the line, this is the kernel's own
   * array, which is longer than the line and which the next line overwrites. See `kept`.
   */
  readonly values: ArrayLike<number>;
  /** Whether every cell but a first one, which may be a label, has a decimal point. */
  readonly hasDecimals: boolean;
  /** The line and its cells as they were written, unless the kernel parsed it. */
  readonly written: { readonly text: string; readonly cells: string[] } | undefined;
}

export interface LineSink {
  add(line: Line): void;
  /** A bracket that held several rows has closed. */
  closeBracket(): void;
  end(): void;
}

/** The line with values of its own, so that it can be held while later lines are read. */
export function kept(line: Line): Line {
  if (line.written || Array.isArray(line.values)) return line;
  const values: number[] = [];
  for (let index = 0; index < line.width; index++) values.push(line.values[index] as number);
  // Naming the fields is several times as fast as spreading them.
  const { kind, number, gap, depth, separator, margin, width, hasDecimals } = line;
  return { kind, number, gap, depth, separator, margin, width, values, hasDecimals, written: undefined };
}

/** Adds up `count` values, which stand `stride` apart from the index `first` on. */
export function sumOf(values: ArrayLike<number>, first: number, count: number, stride = 1): number {
  let sum = 0;
  for (let index = 0; index < count; index++) sum += values[first + index * stride] as number;
  return sum;
}

/** How many cells repeat an earlier one, among the `count` in each line from the index `first` on. */
export function repeatsIn(lines: Line[], first: number, count: number): number {
  const numbers = new Float64Array(lines.length * count);
  let filled = 0;
  for (const { values } of lines) {
    for (let index = first; index < first + count; index++) numbers[filled++] = values[index] ?? MISSING_CELL;
  }
  return countRepeats(numbers);
}

/** 0 or 1 if the numbers [first, end) count up from that. */
export function startOfCount(numbers: ArrayLike<number>, first: number, end: number): 0 | 1 | undefined {
  const start = numbers[first];
  if (end - first < 2 || (start !== 0 && start !== 1)) return undefined;
  for (let index = first + 1; index < end; index++) if (numbers[index] !== start + index - first) return undefined;
  return start;
}

/** There, as in JSON, every list is a row and all of it is cells. */
export function isInDoubleBrackets({ depth }: Line): boolean {
  return depth > 1;
}

/** 0 or 1 if a line is `0 1 2 …` or `1 2 3 …`, and so may be a header. */
export function countsFrom(line: Line): 0 | 1 | undefined {
  return isInDoubleBrackets(line) ? undefined : startOfCount(line.values, 0, line.width);
}

/** A cell as it was written, for a message. A line such as LaTeX's `$$` has no cells, so all of it is given. */
export function cellText(line: Line, index: number): string {
  return line.written ? (line.written.cells[index] ?? line.written.text) : String(line.values[index]);
}

export function lineError(kind: ReadErrorKind, line: Line, reason: string): ReadError {
  return new ReadError(kind, reason, { line: line.number });
}

/** The line on which a cell stands, since a row of JSON may run over several. */
function lineOfCell({ number, written }: Line, index: number): number {
  if (!written) return number;
  let end = 0;
  for (const cell of written.cells.slice(0, index + 1)) {
    end = written.text.indexOf(cell.slice(0, SEARCHED_LENGTH), end) + cell.length;
  }
  const lineEnds = written.text.slice(0, end).match(/\r\n?|\n/g) ?? [];
  return number + lineEnds.length;
}

/** An error that quotes a cell, and names the line on which it stands. */
export function cellError(kind: ReadErrorKind, line: Line, index: number, complaint: string): ReadError {
  const cell = cellText(line, index);
  const place = { line: lineOfCell(line, index) };
  if (cell === "") return new ReadError(kind, "a cell is empty", place);
  if (cell.includes("\ufffd"))
    return new ReadError("encoding", "the row is not UTF-8 text: save the file as UTF-8", place);
  return new ReadError(kind, `${show(cell)} ${complaint}`, place);
}

/** The error for a cell whose value is NaN. */
export function unreadableCell(line: Line, index: number): ReadError {
  const complaint = String(valueOfCell(cellText(line, index), line.separator.mark));
  return cellError(complaint === AMBIGUOUS ? "ambiguous" : "bad cell", line, index, complaint);
}
