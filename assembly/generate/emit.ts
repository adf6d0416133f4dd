// What constructions call. A run is a stretch of a row in which every fourth cell is an arithmetic progression:
//
//   cell   0  1  2  3 | 4  5  6  7 | 8 ...
//   lane   0  1  2  3 | 0  1  2  3 | 0 ...     each "|" adds the lanes' strides
//
// For cells beyond 32 bits, the four lanes are two f64x2, `front` and `back`, which are exact below 2^53.
// Lanes past the end of a short run hold values that are no part of the square.
// demands.ts says what each of the three emitters demands of its caller.
import { distanceOf, rising, signOf, stepsIn } from "./arithmetic";
import { checkDigit, checkStrides, noteRun } from "./demands";
import { INT32, isBinary, kind } from "./destination";
import { fill32, fill64, fillProgression32 } from "./fill";
import { cell32, cells32, cells64, step32, step64, strides32, strides64 } from "./numbers";
import { printLanes, printProgression } from "./print";

/** Emits first, first + step, first + 2 step … */
export function emitProgression(first: i64, step: i32, length: i32): void {
  noteRun(length);
  if (kind === INT32) fillProgression32(cell32(i32(first)), step * step32, length);
  else emitOtherProgression(first, step, length);
}

function emitOtherProgression(first: i64, step: i32, length: i32): void {
  const steps = f64x2.splat(step);
  const stride = strides64(f64x2.splat(4 * step));
  while (length > 0) {
    const pair = f64x2(f64(first), f64(first + step));
    const front = cells64(pair);
    const back = cells64(f64x2.add(pair, f64x2.add(steps, steps)));
    if (isBinary()) {
      fill64(front, back, stride, stride, length);
      return;
    }
    const printed = printProgression(front, back, stride, step * step64, length);
    first += i64(printed) * step;
    length -= printed;
  }
}

/**
 * Emits base + n * high + low while both digits move by their steps (±1 or ±2) and wrap around mod n.
 * Between wraps that is one progression, so a whole row is about four.
 */
export function emitWrapping(base: i64, n: i32, high: i32, highStep: i32, low: i32, lowStep: i32, length: i32): void {
  checkDigit(n, high, highStep);
  checkDigit(n, low, lowStep);
  noteRun(length);
  // The loop is compiled twice, because with no call in it the 32-bit one keeps everything in registers.
  if (kind === INT32) cutAtWraps<i32>(i32(base), n, high, highStep, low, lowStep, length);
  else cutAtWraps<i64>(base, n, high, highStep, low, lowStep, length);
}

function cutAtWraps<T extends number>(
  base: T,
  n: i32,
  high: i32,
  highStep: i32,
  low: i32,
  lowStep: i32,
  length: i32,
): void {
  const step = n * highStep + lowStep;
  // When a digit wraps around, the value jumps back by this much.
  const lowWrap = n * signOf(lowStep);
  const highWrap = ((n * signOf(highStep)) as T) * n;
  let value = base + (n as T) * high + low;
  // This is how far each digit can go before it wraps.
  let highRoom = n - rising(high, highStep, n);
  let lowRoom = n - rising(low, lowStep, n);
  while (true) {
    const cells = min(min(stepsIn(highRoom, highStep), stepsIn(lowRoom, lowStep)), length);
    if (sizeof<T>() === 4) fillProgression32(cell32(i32(value)), step * step32, cells);
    else emitOtherProgression(value, step, cells);
    length -= cells;
    if (length === 0) return;
    value += (cells as T) * step;
    highRoom -= distanceOf(cells, highStep);
    lowRoom -= distanceOf(cells, lowStep);
    if (highRoom <= 0) {
      highRoom += n;
      value -= highWrap;
    }
    if (lowRoom <= 0) {
      lowRoom += n;
      value -= lowWrap;
    }
  }
}

/**
 * Emits up to `length` cells of n * high + low + 1, given those digits for cells 0 to 3 and 4 to 7 as i32x4.
 * Returns how many it emitted, which for text may be fewer. The caller then goes on from there.
 */
export function emitLanes(n: i32, high: v128, low: v128, nextHigh: v128, nextLow: v128, length: i32): i32 {
  const highStride = i32x4.sub(nextHigh, high);
  const lowStride = i32x4.sub(nextLow, low);
  checkStrides(n, highStride, lowStride, length);
  low = i32x4.add(low, i32x4.splat(1));
  if (kind === INT32) {
    noteRun(length);
    fill32(cells32(join32(n, high, low)), strides32(join32(n, highStride, lowStride)), length);
    return length;
  }
  const front = cells64(joinFront(n, high, low));
  const back = cells64(joinBack(n, high, low));
  const frontStride = strides64(joinFront(n, highStride, lowStride));
  const backStride = strides64(joinBack(n, highStride, lowStride));
  if (isBinary()) fill64(front, back, frontStride, backStride, length);
  else length = printLanes(front, back, frontStride, backStride, length);
  noteRun(length);
  return length;
}

function join32(n: i32, high: v128, low: v128): v128 {
  return i32x4.add(i32x4.mul(high, i32x4.splat(n)), low);
}

function joinFront(n: i32, high: v128, low: v128): v128 {
  return f64x2.add(f64x2.mul(f64x2.convert_low_i32x4_s(high), f64x2.splat(n)), f64x2.convert_low_i32x4_s(low));
}

function joinBack(n: i32, high: v128, low: v128): v128 {
  return joinFront(n, i64x2.shuffle(high, high, 1, 1), i64x2.shuffle(low, low, 1, 1));
}
