// What a line must be like to be a row of its square, and what is said where a square ends too soon or too late.
import { counted, show } from "../../common/wording.js";
import type { Checker } from "../checker.js";
import type { ReadError } from "../error.js";
import { hasLabel } from "./headers.js";
import type { Layout } from "./layout.js";
import { cellError, cellText, type Line, lineError, unreadableCell } from "./line.js";
import { AMBIGUOUS, mayBeThousands } from "./numerals.js";
import { isFlatSquare } from "./view.js";

/** People type spaces and tabs by turns, so those count as one. */
const SEPARATOR_NAMES: Record<string, string> = {
  ",": "commas",
  ";": "semicolons",
  "|": "bars",
  "&": "ampersands",
  " ": "blanks",
  "\t": "blanks",
};

/** Checks that the cells of one square are integers that can be read in only one way. */
export class CellChecks {
  readonly #checker: Checker;
  /** The error for the first cell like `1.000`, which stands unless the whole square is written in decimals. */
  #doubt: ReadError | undefined;
  #isAllDecimals = true;

  constructor(checker: Checker) {
    this.#checker = checker;
  }

  reset(): void {
    this.#doubt = undefined;
    this.#isAllDecimals = true;
  }

  /** Checks a line's cells from the index `first` on. */
  check(line: Line, first: number): void {
    // Semicolons are used where the comma is the decimal mark, and there a point sets thousands apart.
    this.#isAllDecimals &&= line.hasDecimals && line.separator !== ";";
    // The kernel parses only cells that are beyond doubt.
    if (line.written) for (let index = first; index < line.width; index++) this.#checkCell(line, index);
    if (this.#doubt && !this.#isAllDecimals) throw this.#doubt;
  }

  #checkCell(line: Line, index: number): void {
    const value = line.values[index] as number;
    if (Number.isNaN(value)) throw unreadableCell(line, index);
    const objection = this.#checker.objectionTo(value);
    if (objection) throw cellError("bad cell", line, index, objection);
    if (!this.#doubt && mayBeThousands(cellText(line, index))) {
      this.#doubt = cellError("ambiguous", line, index, AMBIGUOUS);
    }
  }
}

/** Checks what stands before a row's cells. */
export function checkStart(line: Line, { model, labels }: Layout, row: number): void {
  if (line.margin > model.margin) throw lineError("bad cell", line, "a cell is empty");
  if (line.margin < model.margin && line.separator === model.separator) {
    throw cellError("bad row", line, 0, `stands in a column that is empty on line ${model.number}`);
  }
  if (labels !== undefined && !hasLabel(line, labels, row)) {
    throw cellError("bad row", line, 0, "does not continue the row labels");
  }
}

export function checkShape(line: Line, { model }: Layout): void {
  if (line.width !== model.width) {
    const areBothFlat = isFlatSquare(line.width, 3) && isFlatSquare(model.width, 3);
    const other = line.number === model.number ? "another on that line" : `line ${model.number}`;
    const reason = `the row has ${counted(line.width, "cell")}, but ${other} has ${model.width}`;
    throw lineError(areBothFlat ? "flat squares" : "bad row", line, reason);
  }
  if (line.separator === model.separator) return;
  const own = SEPARATOR_NAMES[line.separator];
  const usual = SEPARATOR_NAMES[model.separator];
  if (own !== usual)
    throw lineError("bad row", line, `the cells are separated by ${own}, but on line ${model.number} by ${usual}`);
}

function shapeOf({ order, header }: Layout, rows: number): string {
  const shape = `${counted(rows, "row")} of ${counted(order, "cell")}`;
  return header ? `${shape} under the header on line ${header.number}` : shape;
}

/** `last` is the square's last row, and `interruption` the line that ended its block, if a line did. */
export function tooFewRows(layout: Layout, rows: number, last: Line, interruption?: Line): ReadError {
  const { order, header, model } = layout;
  let reason = `the square ends after ${shapeOf(layout, rows)}`;
  if (interruption) {
    const text = interruption.written?.text.trim() ?? cellText(interruption, 0);
    reason += `, at ${show(text)} on line ${interruption.number}`;
  }
  const mayBeLabelled = !header && rows === order - 1 && rows > 1 && (model.values[0] === 0 || model.values[0] === 1);
  if (mayBeLabelled) return lineError("labels", last, reason);
  return lineError(isFlatSquare(order, 3) ? "flat squares" : "cut short", last, reason);
}

/** `words` stand where the next row should. */
export function wordsForRow(layout: Layout, rows: number, words: Line): ReadError {
  const index = Math.max(Array.from(words.values).findIndex(Number.isNaN), 0);
  return cellError(
    "bad cell",
    words,
    index,
    `is not a number, and the square above it has only ${shapeOf(layout, rows)}`,
  );
}

export function tooManyRows(order: number, line: Line): ReadError {
  const kind = isFlatSquare(line.width, 3) ? "flat squares" : "several squares";
  return lineError(kind, line, `more rows follow a whole square of order ${order}`);
}
