// The generating kernel. Its state lives in globals, which belong to one instance, so threads can share a memory.
// Call `choose`, then `seek` before `fill…` or `print`; nothing is relied on from one job to the next.
import { fill } from "./fill";

export { seek } from "./cursor";
export { print } from "./print";
export { cellAt, choose, indexOfValue } from "./square";

/** The first address after the kernel's constants, on a cache line. */
export const FREE: usize = (__heap_base + 63) & ~63;

export function fillInt32(to: usize, cells: i32): void {
  fill<i32>(to, cells);
}

export function fillInt64(to: usize, cells: i32): void {
  fill<i64>(to, cells);
}

export function fillFloat64(to: usize, cells: i32): void {
  fill<f64>(to, cells);
}
