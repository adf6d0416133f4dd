// Other ways to read a square. A wrong reading hardly ever gives a magic square, so "valid" vouches for its own reading.
// "Not valid" does not, and gives way to an error where the numbers may well be something else.
import type { ReadError } from "../error.js";
import { flatOrder, MIN_FLAT_ORDER } from "../flat.js";
import { isInDoubleBrackets, type Line, lineError, repeatsIn, sumOf } from "./line.js";
import type { Table } from "./table.js";

/** Whether a line holds a semimagic square of different numbers, in reading order from the index `first` on. */
function holdsWholeSquare(line: Line, first: number, side: number): boolean {
  const { values } = line;
  const sum = sumOf(values, first, side);
  for (let index = 0; index < side; index++) {
    const rowSum = sumOf(values, first + index * side, side);
    const columnSum = sumOf(values, first + index, side, side);
    if (rowSum !== sum || columnSum !== sum) return false;
  }
  return repeatsIn([line], first, side * side) === 0;
}

/** A table may be a catalogue of flat squares, unless double brackets hold it together. */
export function doubtAboutTable({ rows, order, firstCell, model }: Table): ReadError | undefined {
  const side = flatOrder(order, MIN_FLAT_ORDER);
  if (!side || isInDoubleBrackets(model)) return undefined;
  const square = rows.slice(0, order);
  const wholeSquares = square.filter((row) => holdsWholeSquare(row, firstCell, side));
  if (2 * wholeSquares.length <= square.length) return undefined;
  const reason = `the rows look like whole squares of order ${side}, and not like one of order ${order}`;
  return lineError("flat squares", rows[0] as Line, reason);
}

/** A list that seems to start with its order may start with a cell, and end in its sum or an end mark. */
export function doubtAboutOrder(list: Line, order: number, magicSum: bigint): ReadError | undefined {
  const endsInSum = list.values[list.width - 1] === Number(magicSum);
  if (!endsInSum && !holdsWholeSquare(list, 0, order)) return undefined;
  const reason =
    "this could be the order, or the first cell of a list that ends in a sum; delete the one that is no cell";
  return lineError("ambiguous", list, reason);
}

/** The error for a square on one line, in a file whose other squares stand on several. */
export function mayBeStrayRow(line: Line): ReadError {
  const reason = "this could be a whole square, or a row that has strayed from one; write all the squares alike";
  return lineError("ambiguous", line, reason);
}
