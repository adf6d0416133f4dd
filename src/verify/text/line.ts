// A line of a file, as the later stages see it.
import { show } from "../../common/wording.js";
import { ReadError, type ReadErrorKind } from "../error.js";
import { AMBIGUOUS, valueOfCell } from "./numerals.js";

/** A flat list is held whole, since only its end tells the order. */
export const MAX_FLAT_ORDER = 1000;

export interface Line {
  /** "prose" is at least half words, "size" is like `5 x 5`, "number" is one cell by itself, and "cells" is the rest. */
  readonly kind: "prose" | "size" | "number" | "cells";
  /** Counted from 1. Several rows may share a line, and a row of JSON may run on over later ones. */
  readonly number: number;
  /** How many brackets it stands in. */
  readonly depth: number;
  readonly separator: string;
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

/** The line with values of its own, so that it can be held while later lines are read. */
export function kept(line: Line): Line {
  if (line.written || Array.isArray(line.values)) return line;
  const values: number[] = [];
  for (let index = 0; index < line.width; index++) values.push(line.values[index] as number);
  // Naming the fields is several times as fast as spreading them.
  const { kind, number, depth, separator, margin, width, hasDecimals } = line;
  return { kind, number, depth, separator, margin, width, values, hasDecimals, written: undefined };
}

/** A line such as LaTeX's `$$` has no cells, and stands for itself. */
export function cellText(line: Line, index: number): string {
  return line.written ? (line.written.cells[index] ?? line.written.text) : String(line.values[index]);
}

export function lineError(kind: ReadErrorKind, line: Line, reason: string): ReadError {
  return new ReadError(kind, reason, { line: line.number });
}

/** A row of JSON may run over several lines. */
function lineOfCell({ number, written }: Line, index: number): number {
  if (!written) return number;
  let end = 0;
  for (const cell of written.cells.slice(0, index + 1)) end = written.text.indexOf(cell, end) + cell.length;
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
  const complaint = String(valueOfCell(cellText(line, index), line.separator));
  return cellError(complaint === AMBIGUOUS ? "ambiguous" : "bad cell", line, index, complaint);
}
