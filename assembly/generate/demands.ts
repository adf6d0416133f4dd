// What the emitters demand of a construction. The product is compiled without assertions, so there this is no code at
// all. test/demands.test.ts runs every construction in a kernel that has them.

/** No construction by formula needs more runs than this for a line. */
const MAX_RUNS = 64;
/** A stored square has a run for every four cells, and is small enough for that. */
const MAX_ORDER_WITH_MANY_RUNS = 3000;

let runs: i32 = 0;
let cells: i32 = 0;

export function noteRun(length: i32): void {
  if (ASC_NO_ASSERT) return;
  assert(length > 0, "a run must have at least one cell");
  runs++;
  cells += length;
}

export function checkLine(n: i32, length: i32): void {
  if (ASC_NO_ASSERT) return;
  assert(cells === length, "a line must emit just as many cells as it was asked for");
  assert(runs <= MAX_RUNS || n <= MAX_ORDER_WITH_MANY_RUNS, "a line must be at most 64 runs, or large squares crawl");
  runs = 0;
  cells = 0;
}

export function checkDigit(n: i32, digit: i32, step: i32): void {
  if (ASC_NO_ASSERT) return;
  assert(abs(step) === 1 || abs(step) === 2, "emitWrapping takes only steps of 1, -1, 2 and -2");
  assert(digit >= 0 && digit < n, "emitWrapping takes only digits from 0 to n - 1");
}

/** Takes the strides of the two digits in each lane. In a short run, some lanes never use theirs. */
export function checkStrides(n: i32, highStride: v128, lowStride: v128, length: i32): void {
  if (ASC_NO_ASSERT || length < 8) return;
  const strides = i32x4.add(i32x4.mul(highStride, i32x4.splat(n)), lowStride);
  assert(!v128.any_true(v128.and(strides, i32x4.splat(3))), "emitLanes takes only strides that are multiples of 4");
}
