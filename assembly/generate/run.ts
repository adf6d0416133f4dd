// A run is a stretch of a row in which every fourth cell is an arithmetic progression. Constructions describe
// runs; `fill` and `print` consume them. A cell is held as two digits: radix * high + low + 1.
//
//   cell   0  1  2  3 | 4  5  6  7 | 8 ...
//   lane   0  1  2  3 | 0  1  2  3 | 0 ...     each "|" adds the strides
//
// Lanes past the end of a short run hold values that are no part of the square.

export let radix: i32 = 0;
export let high: v128 = i32x4.splat(0);
export let low: v128 = i32x4.splat(0);
export let highStride: v128 = i32x4.splat(0);
export let lowStride: v128 = i32x4.splat(0);

/** Sets the run from the digits of its cells 0 to 3 and 4 to 7. */
export function setLanes(base: i32, firstHigh: v128, firstLow: v128, nextHigh: v128, nextLow: v128): void {
  radix = base;
  high = firstHigh;
  low = firstLow;
  highStride = i32x4.sub(nextHigh, firstHigh);
  lowStride = i32x4.sub(nextLow, firstLow);
}

/** Sets a run whose digits each move by one step per cell. */
export function setProgression(base: i32, firstHigh: i32, highStep: i32, firstLow: i32, lowStep: i32): void {
  radix = base;
  high = progression(firstHigh, highStep);
  low = progression(firstLow, lowStep);
  highStride = i32x4.splat(4 * highStep);
  lowStride = i32x4.splat(4 * lowStep);
}

/** first, first + step, first + 2 step, first + 3 step */
export function progression(first: i32, step: i32): v128 {
  return i32x4.add(i32x4.splat(first), i32x4.mul(i32x4.splat(step), i32x4(0, 1, 2, 3)));
}

/** How many of x, x + step, x + 2 step … lie in [start, end). The step is ±1 or ±2, so a shift divides. */
export function reach(x: i32, step: i32, start: i32, end: i32): i32 {
  return (select<i32>(end - 1 - x, x - start, step > 0) >> (~step & 1)) + 1;
}

/** x mod n, for x in [0, 3n). */
export function wrap(x: i32, n: i32): i32 {
  const once = select<i32>(x - n, x, x >= n);
  return select<i32>(once - n, once, once >= n);
}

/** radix * high + low for lanes 0 and 1, as f64x2: exact below 2^53. */
export function joinFront(highDigits: v128, lowDigits: v128): v128 {
  const scaled = f64x2.mul(f64x2.convert_low_i32x4_s(highDigits), f64x2.splat(radix));
  return f64x2.add(scaled, f64x2.convert_low_i32x4_s(lowDigits));
}

/** The same for lanes 2 and 3. */
export function joinBack(highDigits: v128, lowDigits: v128): v128 {
  return joinFront(i64x2.shuffle(highDigits, highDigits, 1, 1), i64x2.shuffle(lowDigits, lowDigits, 1, 1));
}

/** The low digits with the 1 added that makes cells count from 1. */
export function lowFromOne(): v128 {
  return i32x4.add(low, i32x4.splat(1));
}
