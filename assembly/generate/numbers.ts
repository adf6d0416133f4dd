// Constructions give 1 to n². Here each v becomes start + step (v - 1), once for each run.

// In 32 bits a product may overflow, but the cell fits, and so it still comes out right.
export let step32: i32 = 1;
let offset32: i32 = 0;

// In doubles, v is measured from the middle number. From an end, the product could pass 2^53 and be rounded.
export let step64: f64 = 1;
let middle: f64 = 0;
let middleCell: f64 = 0;

export function setNumbers(order: i32, start: f64, step: f64): void {
  const rank = (i64(order) * order) >> 1;
  step32 = i32(i64(step));
  offset32 = i32(i64(start)) - step32;
  step64 = step;
  middle = f64(rank + 1);
  middleCell = f64(i64(start) + i64(step) * rank);
}

export function cell32(value: i32): i32 {
  return value * step32 + offset32;
}

export function cells32(values: v128): v128 {
  return i32x4.add(strides32(values), i32x4.splat(offset32));
}

export function strides32(strides: v128): v128 {
  return i32x4.mul(strides, i32x4.splat(step32));
}

export function cells64(pair: v128): v128 {
  return f64x2.add(strides64(f64x2.sub(pair, f64x2.splat(middle))), f64x2.splat(middleCell));
}

/** This is exact even past 2^53, since every construction's strides are multiples of 4. */
export function strides64(pair: v128): v128 {
  return f64x2.mul(pair, f64x2.splat(step64));
}
