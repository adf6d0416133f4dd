// Walks a region of the chosen square in reading order, one run at a time.
import { runAt } from "./square";

let left: i32 = 0;
let right: i32 = 0;
let row: i32 = 0;
let column: i32 = 0;

/** Puts the cursor on a cell of the region whose columns are [firstColumn, endColumn). */
export function seek(firstColumn: i32, endColumn: i32, atRow: i32, atColumn: i32): void {
  left = firstColumn;
  right = endColumn;
  row = atRow;
  column = atColumn;
}

/** Sets the run at the cursor and returns its length, kept within the region and `most`. */
export function nextRun(most: i32): i32 {
  return min(runAt(row, column), min(right - column, most));
}

export function advance(cells: i32): void {
  column += cells;
  if (column === right) {
    column = left;
    row++;
  }
}

export function atRowStart(): bool {
  return column === left;
}
