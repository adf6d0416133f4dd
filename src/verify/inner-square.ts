// Finds a magic square inside a table that is not valid, as where totals or labels were taken for cells.
import type { Position } from "../region.js";
import type { Checker } from "./checker.js";
import { countRepeats } from "./repeats.js";

const MIN_ORDER = 3;

/** Where such a square can start. It leaves out one row and one column at the table's edges. */
const CORNERS: readonly Position[] = [
  { row: 0, column: 0 },
  { row: 0, column: 1 },
  { row: 1, column: 0 },
  { row: 1, column: 1 },
];

function isMagicFrom({ kernel, isTransposed }: Checker, { row, column }: Position): boolean {
  return Boolean(isTransposed ? kernel.isInnerMagic(column, row) : kernel.isInnerMagic(row, column));
}

function allDifferFrom(checker: Checker, corner: Position): boolean {
  // A table of one number, such as all zeros, is magic from every corner. This spares it four sorts.
  const startsWithRepeat = checker.cell(corner.row, corner.column) === checker.cell(corner.row, corner.column + 1);
  if (startsWithRepeat) return false;
  const order = checker.order - 1;
  const numbers = new Float64Array(order * order);
  for (let row = 0; row < order; row++) {
    for (let column = 0; column < order; column++) {
      numbers[row * order + column] = checker.cell(corner.row + row, corner.column + column);
    }
  }
  return countRepeats(numbers) === 0;
}

/** @internal The note on that square, if there is one. */
export function noteOnInnerSquare(checker: Checker): string | undefined {
  const order = checker.order - 1;
  if (order < MIN_ORDER || !checker.keepsCells) return undefined;
  const corner = CORNERS.find((start) => isMagicFrom(checker, start) && allDifferFrom(checker, start));
  if (!corner) return undefined;
  const leftOut = (start: number): string => (start === 0 ? "last" : "first");
  const lines = `${leftOut(corner.row)} row and ${leftOut(corner.column)} column`;
  return `the table holds a magic square of order ${order}: delete its ${lines} if they are totals or labels`;
}
