// One bit for each of 1 to n².
//
// Neighbouring cells of real squares tend to differ by about 1 or about n. In a plain bit array the second kind would
// touch a new page with every cell. So value - 1 is split into n * high + low, and the bits are kept in tiles of
// 64 highs by 64 lows, a 64-bit word for each high.
import { STRAYS } from "./layout";

let start: usize = 0;
let order: i32 = 0;
let tilesAcross: i32 = 0;

/** Puts the bits of order n at an address, and returns where they end. */
export function placeSeen(address: usize, n: i32): usize {
  start = address;
  order = n;
  tilesAcross = (n + 63) >> 6;
  return address + (usize(tilesAcross * tilesAcross) << 9);
}

function wordFor(high: i32, low: i32): usize {
  return start + (usize((high >> 6) * tilesAcross + (low >> 6)) << 9) + (usize(high & 63) << 3);
}

/** Marks a row of f64 integers. Lists in STRAYS the columns of those repeated or out of range, and returns how many. */
export function markSeen(cells: usize): i32 {
  const n = order;
  const area = f64(n) * n;
  const inverse = 1.0 / n;
  let strays = 0;
  for (let column = 0; column < n; column++) {
    const value = load<f64>(cells + (usize(column) << 3));
    if (value >= 1 && value <= area) {
      const high = i32((value - 0.5) * inverse); // the half keeps rounding errors clear of every multiple of n
      const low = i32(i64(value)) - 1 - high * n;
      const word = wordFor(high, low);
      const before = load<u64>(word);
      const after = before | (u64(1) << low); // shifts count mod 64
      store<u64>(word, after);
      if (after !== before) continue;
    }
    store<i32>(STRAYS + (usize(strays++) << 2), column);
  }
  return strays;
}

/** The least value above `after` that no cell holds; more than n² if there is none. */
export function nextMissing(after: f64): f64 {
  let high = i32(after / order);
  for (let low = i32(i64(after) % order); high < order; high++, low = 0) {
    for (; low < order; low = (low | 63) + 1) {
      const gaps = ~load<u64>(wordFor(high, low)) >> low;
      if (gaps && low + i32(ctz(gaps)) < order) return f64(high) * order + low + f64(ctz(gaps)) + 1;
    }
  }
  return Infinity;
}
