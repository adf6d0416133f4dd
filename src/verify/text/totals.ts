// Recognises the totals that people put at the right of a square and below it. `firstCell` is 1 where rows have labels.
import type { Line } from "./line.js";

/** In smaller squares, a last column that holds sums is no sign of anything. */
const MIN_ORDER = 3;

function lastValue({ values, width }: Line): number | undefined {
  return values[width - 1];
}

function sumBeforeLast({ values, width }: Line, firstCell: number): number {
  let sum = 0;
  for (let index = firstCell; index < width - 1; index++) sum += values[index] as number;
  return sum;
}

/** Whether each row ends in the sum of its other cells. Rows that sum to zero prove nothing. */
export function endInTotals(rows: Line[], firstCell: number): boolean {
  const endsInTotal = (row: Line): boolean => sumBeforeLast(row, firstCell) === lastValue(row);
  return rows.every(endsInTotal) && rows.some((row) => lastValue(row) !== 0);
}

/** Whether the last row and column hold the sums of the rest. The corner where they meet may hold anything. */
export function hasTotals(rows: Line[], firstCell: number): boolean {
  const top = rows[0] as Line;
  const order = top.width - firstCell - 1;
  const totals = rows[order];
  if (order < MIN_ORDER || !totals) return false;
  const square = rows.slice(0, order);
  if (!endInTotals(square, firstCell)) return false;
  const firstTotal = firstCell + top.margin - totals.margin; // The totals' own label may be empty.
  for (let column = 0; column < order; column++) {
    const sum = square.reduce((total, { values }) => total + (values[firstCell + column] as number), 0);
    if (totals.values[firstTotal + column] !== sum) return false;
  }
  return totals.width <= firstTotal + order + 1;
}
