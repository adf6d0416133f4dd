// The generating kernel: constructions describe a row as runs, and `emit` turns runs into cells or text.
// Its state lives in globals, which belong to one instance, so threads can share a memory.
// Call `choose` and `setNumbers`, then `seek`, then one of the functions that write.
import { emitCells } from "./cursor";
import { COUNT, FLOAT64, INT32, INT64, out, setOutput, TEXT } from "./destination";
import { emitRow } from "./square";
import { setStyle } from "./style";

export * from "./constructions";
export { seek } from "./cursor";
export { BLOCK } from "./fill";
export { setNumbers } from "./numbers";
export { choose, indexOfRank } from "./square";

/** The first address after the kernel's tables, on a cache line. */
export const FREE: usize = (__heap_base + 63) & ~63;

/** Scribbles on less than a BLOCK past the last cell. */
function fill(kind: i32, to: usize, cells: i32): void {
  setOutput(kind, to);
  emitCells(cells);
}

export function fillInt32(to: usize, cells: i32): void {
  fill(INT32, to, cells);
}

export function fillInt64(to: usize, cells: i32): void {
  fill(INT64, to, cells);
}

export function fillFloat64(to: usize, cells: i32): void {
  fill(FLOAT64, to, cells);
}

/**
 * Writes cells as text and returns the address after them; up to 128 bytes past it are scribbled on.
 * With `width` 0, `separator` stands between cells; otherwise it pads each on the left to that width.
 * `rowStart` and `rowEnd` are up to four characters each, the first in the low byte.
 */
export function print(to: usize, cells: i32, separator: i32, width: i32, rowStart: u32, rowEnd: u32): usize {
  setOutput(TEXT, to);
  setStyle(separator, width, rowStart, rowEnd);
  emitCells(cells);
  return out;
}

const COMMA = 0x2c;
/** The text of this many cells is short enough for its length to fit `out`. */
const COUNT_BATCH: i64 = 1 << 27;

/** How many characters the next cells have, without printing them. */
export function countCharacters(cells: f64): i64 {
  setStyle(COMMA, 0, 0, 0);
  let characters = -i64(cells); // Each is counted with a comma, which this takes off.
  for (let left = i64(cells); left > 0; left -= COUNT_BATCH) {
    fill(COUNT, 0, i32(min(left, COUNT_BATCH)));
    characters += i64(out);
  }
  return characters;
}

/** Gives one cell in one call, by way of the memory at `scratch`. */
export function cellAt(scratch: usize, row: i32, column: i32): f64 {
  setOutput(FLOAT64, scratch);
  emitRow(row, column, 1);
  return load<f64>(scratch);
}
