// Runs to binary cells: vector adds and sequential stores.
import { progression } from "./arithmetic";
import { FLOAT64, kind, moveTo, out } from "./destination";

/** Only whole blocks of this many bytes are stored. The last overruns its run, where the next run overwrites it. */
export const BLOCK: usize = 64;
const LONG_RUN = 512;

export function fill32(lanes: v128, stride: v128, length: i32): void {
  if (length <= 4) {
    v128.store(out, lanes);
    moveTo(out + (usize(length) << 2));
  } else fillBlocks32(lanes, stride, length);
}

function fillBlocks32(lanes: v128, stride: v128, length: i32): void {
  const twice = i32x4.add(stride, stride);
  storeRun<i32>(lanes, i32x4.add(lanes, stride), twice, twice, length);
}

export function fillProgression32(first: i32, step: i32, length: i32): void {
  if (length > LONG_RUN) {
    // The cells that do not fill a block go first, so that nothing overruns. Going back over bytes that were written
    // would stall a long stream of stores.
    let to = out;
    while ((length & 3) !== 0) {
      store<i32>(to, first);
      to += 4;
      first += step;
      length--;
    }
    while ((length & 15) !== 0) {
      v128.store(to, progression(first, step));
      to += 16;
      first += 4 * step;
      length -= 4;
    }
    moveTo(to);
  }
  fillBlocks32(progression(first, step), i32x4.splat(4 * step), length);
}

export function fill64(front: v128, back: v128, frontStride: v128, backStride: v128, length: i32): void {
  if (kind === FLOAT64) storeRun<f64>(front, back, frontStride, backStride, length);
  else storeRun<i64>(toInt64(front), toInt64(back), toInt64(frontStride), toInt64(backStride), length);
}

function toInt64(pair: v128): v128 {
  return i64x2(i64(f64x2.extract_lane(pair, 0)), i64(f64x2.extract_lane(pair, 1)));
}

/** Stores the run whose first 32 bytes are a and b, and whose strides lead to the next 32. */
function storeRun<T>(a: v128, b: v128, aStride: v128, bStride: v128, length: i32): void {
  let to = out;
  const end = to + usize(length) * sizeof<T>();
  moveTo(end);
  let c = v128.add<T>(a, aStride);
  let d = v128.add<T>(b, bStride);
  const acStride = v128.add<T>(aStride, aStride);
  const bdStride = v128.add<T>(bStride, bStride);
  do {
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
    a = v128.add<T>(a, acStride);
    b = v128.add<T>(b, bdStride);
    c = v128.add<T>(c, acStride);
    d = v128.add<T>(d, bdStride);
    to += BLOCK;
  } while (to < end);
}
