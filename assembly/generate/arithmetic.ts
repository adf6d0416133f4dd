// Small sums that constructions share. They use masks, since some engines turn every select into a branch.
// The usual mask is `x >> 31`, which is all ones where x is negative and else 0.

/** The lesser of two numbers. */
export function least(a: i32, b: i32): i32 {
  return b + ((a - b) & ((a - b) >> 31));
}

/** x mod n, for x in [-n, n). */
export function wrapUp(x: i32, n: i32): i32 {
  return x + (n & (x >> 31));
}

/** x mod n, for x in [0, 3n). */
export function wrap(x: i32, n: i32): i32 {
  return wrapUp(wrapUp(x - 2 * n, n), n);
}

/** n - 1 - x if `mask` is -1, and x if it is 0. */
export function mirrorIf(mask: i32, x: i32, n: i32): i32 {
  return (x ^ mask) + (n & mask);
}

/** 1 or -1. */
export function signOf(step: i32): i32 {
  return (step >> 31) | 1;
}

/** x counted from the end that it moves away from: x itself for a positive step, and n - 1 - x for a negative one. */
export function rising(x: i32, step: i32, n: i32): i32 {
  return mirrorIf(step >> 31, x, n);
}

/** How many steps of size 1 or 2, of either sign, it takes to cover a distance. */
export function stepsIn(distance: i32, step: i32): i32 {
  const isDouble = ~step & 1;
  return (distance + isDouble) >> isDouble;
}

/** How far this many steps of size 1 or 2, of either sign, go. */
export function distanceOf(steps: i32, step: i32): i32 {
  const isDouble = ~step & 1;
  return steps << isDouble;
}

/**
 * How many of x, x + step … come before the border between `edge` - 1 and `edge`, for a step of 1 or -1. With the edge
 * at 5, that is 3 from x = 2 upwards, and 3 from x = 7 downwards. If the border lies behind, the count is huge.
 */
export function cellsBefore(edge: i32, x: i32, step: i32): i32 {
  return (((edge - x - 1) ^ (step >> 31)) & 0x3fffffff) + 1;
}

/** The number that gives x when doubled mod n, for an odd n. */
export function halve(x: i32, n: i32): i32 {
  return (x + (x & 1) * n) >> 1;
}

/** first, first + step, first + 2 step, first + 3 step */
export function progression(first: i32, step: i32): v128 {
  return i32x4.add(i32x4.splat(first), i32x4.mul(i32x4.splat(step), i32x4(0, 1, 2, 3)));
}

/** n - 1 - x in the lanes where `mask` is all ones. */
export function mirrorWhere(mask: v128, x: v128, n: i32): v128 {
  return i32x4.add(v128.xor(x, mask), v128.and(i32x4.splat(n), mask));
}
