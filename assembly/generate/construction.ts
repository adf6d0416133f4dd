// A construction is two functions of an order n. Packed into one number, it can cross to TypeScript and back.

/** Emits `length` cells from row i, column j on, moving by (di, dj). */
type Line = (n: i32, i: i32, j: i32, di: i32, dj: i32, length: i32) => void;
/** Finds the cell that holds rank + 1, and returns i * n + j. */
type IndexOf = (n: i32, rank: i64) => i64;

export function define(line: Line, indexOf: IndexOf): u32 {
  return line.index | (indexOf.index << 16);
}

export function callLine(construction: u32, n: i32, i: i32, j: i32, di: i32, dj: i32, length: i32): void {
  call_indirect<void>(construction & 0xffff, n, i, j, di, dj, length);
}

export function callIndexOf(construction: u32, n: i32, rank: i64): i64 {
  return call_indirect<i64>(construction >> 16, n, rank);
}
