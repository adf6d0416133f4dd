// Runs to binary cells: vector adds and sequential stores.
import { advance, nextRun } from "./cursor";
import { high, highStride, joinBack, joinFront, lowFromOne, lowStride, radix } from "./run";

const BLOCK = 64;

/** Writes exactly `cells` cells of type T from the cursor on. */
export function fill<T>(to: usize, cells: i32): void {
  const limit = to + usize(cells) * sizeof<T>();
  while (to < limit) {
    const length = nextRun(i32((limit - to) / sizeof<T>()));
    const end = to + usize(length) * sizeof<T>();
    if (sizeof<T>() === 4) {
      const radices = i32x4.splat(radix);
      const first = i32x4.add(i32x4.mul(high, radices), lowFromOne());
      const stride = i32x4.add(i32x4.mul(highStride, radices), lowStride);
      const twice = i32x4.shl(stride, 1);
      storeRun<T>(to, end, limit, first, i32x4.add(first, stride), twice, twice);
    } else {
      const front = toCells<T>(joinFront(high, lowFromOne()));
      const back = toCells<T>(joinBack(high, lowFromOne()));
      const frontStride = toCells<T>(joinFront(highStride, lowStride));
      const backStride = toCells<T>(joinBack(highStride, lowStride));
      storeRun<T>(to, end, limit, front, back, frontStride, backStride);
    }
    advance(length);
    to = end;
  }
}

function toCells<T>(pair: v128): v128 {
  if (isFloat<T>()) return pair;
  return i64x2(i64(f64x2.extract_lane(pair, 0)), i64(f64x2.extract_lane(pair, 1)));
}

/**
 * Stores the run whose first 32 bytes are a and b, and whose strides lead to the next 32.
 * Whole blocks overrun `end`, where the next run overwrites them, but never `limit`: that memory is the caller's.
 */
function storeRun<T>(to: usize, end: usize, limit: usize, a: v128, b: v128, aStride: v128, bStride: v128): void {
  let c = v128.add<T>(a, aStride);
  let d = v128.add<T>(b, bStride);
  const acStride = v128.add<T>(aStride, aStride);
  const bdStride = v128.add<T>(bStride, bStride);
  const blocksEnd = min(end, limit - min(limit, BLOCK - 1));
  for (; to < blocksEnd; to += BLOCK) {
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
    a = v128.add<T>(a, acStride);
    b = v128.add<T>(b, bdStride);
    c = v128.add<T>(c, acStride);
    d = v128.add<T>(d, bdStride);
  }
  for (; to + 16 <= end; to += 16) {
    v128.store(to, a);
    a = b;
    b = c;
    c = d;
  }
  for (; to < end; to += 4) {
    v128.store32_lane(to, a, 0);
    a = i32x4.shuffle(a, a, 1, 2, 3, 0);
  }
}
