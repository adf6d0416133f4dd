// What a line must be like to be a row of its square, and what is said where a square ends too soon or too late.
import { counted, show } from "../../common/wording.js";
import type { ReadError } from "../error.js";
import { MORE_ROWS_FOLLOW } from "../fault-wording.js";
import { flatOrder, MIN_FLAT_ORDER } from "../flat.js";
import { hasLabel } from "./headers.js";
import type { Layout } from "./layout.js";
import { cellError, cellText, type Line, lineError, unreadableCell } from "./line.js";

const couldBeFlat = (cells: number): boolean => flatOrder(cells, MIN_FLAT_ORDER) !== undefined;

/** The index of the first cell that is no integer, or else -1. */
function firstUnreadable({ values, written }: Line): number {
  return written?.cells.findIndex((_, index) => Number.isNaN(values[index])) ?? -1;
}

/** Checks what stands before a row's cells. */
export function checkStart(line: Line, { table: { model }, labels }: Layout, row: number): void {
  if (line.margin > model.margin) throw lineError("bad cell", line, "a cell is empty");
  if (line.margin < model.margin && line.separator === model.separator) {
    throw cellError("bad row", line, 0, `stands in a column that is empty on line ${model.number}`);
  }
  if (labels !== undefined && !hasLabel(line, labels, row)) {
    throw cellError("bad row", line, 0, "does not continue the row labels");
  }
}

export function checkShape(line: Line, model: Line): void {
  if (line.width !== model.width) {
    const other = line.number === model.number ? "another on that line" : `line ${model.number}`;
    const reason = `the row has ${counted(line.width, "cell")}, but ${other} has ${model.width}`;
    throw lineError(couldBeFlat(line.width) && couldBeFlat(model.width) ? "flat squares" : "bad row", line, reason);
  }
  if (line.depth !== model.depth) {
    const reason = `the row stands in ${counted(line.depth, "bracket")}, but line ${model.number} in ${model.depth}`;
    throw lineError("bad row", line, reason);
  }
  if (line.separator.name !== model.separator.name) {
    const usual = `on line ${model.number} by ${model.separator.name}`;
    throw lineError("bad row", line, `the cells are separated by ${line.separator.name}, but ${usual}`);
  }
}

/** For a line that should be a whole square, and has not a square number of cells. */
export function noFlatSquare(line: Line): ReadError {
  const index = firstUnreadable(line);
  if (index >= 0) return unreadableCell(line, index);
  return lineError("bad row", line, `a list of ${counted(line.width, "number")} is no square`);
}

function shapeOf({ table: { order }, header }: Layout, rows: number): string {
  const shape = `${counted(rows, "row")} of ${counted(order, "cell")}`;
  return header ? `${shape} under the header on line ${header.number}` : shape;
}

/** `last` is the square's last row, and `interruption` the line that ended its block, if a line did. */
export function tooFewRows(layout: Layout, rows: number, last: Line, interruption?: Line): ReadError {
  const { order, model } = layout.table;
  let reason = `the square ends after ${shapeOf(layout, rows)}`;
  if (interruption) {
    const text = interruption.written?.text.trim() ?? cellText(interruption, 0);
    reason += `, at ${show(text)} on line ${interruption.number}`;
  }
  const mayBeLabelled =
    !layout.header && rows === order - 1 && rows > 1 && (model.values[0] === 0 || model.values[0] === 1);
  if (mayBeLabelled) return lineError("labels", last, reason);
  return lineError(couldBeFlat(order) ? "flat squares" : "cut short", last, reason);
}

/** `words` stand where the next row should. */
export function wordsForRow(layout: Layout, rows: number, words: Line): ReadError {
  const index = Math.max(firstUnreadable(words), 0);
  return cellError(
    "bad cell",
    words,
    index,
    `is not a number, and the square above it has only ${shapeOf(layout, rows)}`,
  );
}

export function tooManyRows(order: number, line: Line): ReadError {
  const reason = `${MORE_ROWS_FOLLOW} of order ${order}`;
  if (firstUnreadable(line) >= 0) return lineError("bad row", line, `${reason}; if this line is a footer, delete it`);
  return lineError(couldBeFlat(line.width) ? "flat squares" : "several squares", line, reason);
}
