// One bit for each of the n² numbers that the square should hold. A number's rank is how many of them are smaller.
//
// Neighbouring cells of real squares tend to differ by about 1 or about n. In a plain bit array the second kind would
// touch a new page with every cell. So a rank is split into n * high + low, and the bits are kept in strips of 64 lows,
// with a 64-bit word for each high.
import { F32_ROUNDER, lowHalves, ROUNDER, rounded } from "./lanes";
import { RANKS, STRAYS } from "./memory-map";

/** The address of a word of all ones, to which the cells that have no rank are sent. The strips follow it. */
let fullWord: usize = 0;
let order: i32 = 0;
let start: i64 = 1;
let step: i64 = 1;

export function expectRanks(newStart: f64, newStep: f64): void {
  start = i64(newStart);
  step = i64(newStep);
}

/** Puts the bits of order n at an address, and returns where they end. The caller zeroes them. */
export function placeSeen(address: usize, n: i32): usize {
  fullWord = address;
  order = n;
  return address + 8 + (usize(((n + 63) >> 6) * n) << 3);
}

/** Writes a row's ranks to RANKS as i64, with -1 for a cell that lies between two steps. */
function divideByStep<Cell>(cells: usize): void {
  for (let column: usize = 0; column < usize(order); column++) {
    const offset = i64(load<Cell>(cells + column * sizeof<Cell>())) - start;
    store<i64>(RANKS + (column << 3), offset % step === 0 ? offset / step : -1);
  }
}

/** Marks a row of i32 or of i64. Lists the strays among its cells in STRAYS, and returns how many there are. */
export function markSeen<Cell>(cells: usize): i32 {
  if (step === 1) return markRanks<Cell>(cells, start);
  divideByStep<Cell>(cells);
  return markRanks<i64>(RANKS, 0);
}

/** Two i64 within ±2^51 as f64. */
function toFloats(pair: v128): v128 {
  const rounder = f64x2.splat(ROUNDER);
  return f64x2.sub(i64x2.add(pair, rounder), rounder);
}

function isRank(pair: v128, area: v128): v128 {
  return v128.andnot(i64x2.lt_s(pair, area), i64x2.shr_s(pair, 63));
}

/** Marks the ranks that the cells have once `origin` is taken from them. */
function markRanks<Cell>(cells: usize, origin: i64): i32 {
  const n = order;
  const side = i32x4.splat(n);
  const firstStrip = i32x4.splat(i32(fullWord + 8));
  const nowhere = i32x4.splat(i32(fullWord));
  let strays = 0;
  let column = 0;
  store<i64>(fullWord, -1);
  // This is a do loop because V8 leaves constants inside a loop that may not run at all.
  do {
    // Division by n is multiplication in floats, rounded to the nearest. So `high` may be one too large.
    let ranks: v128;
    let high: v128;
    let isInside = i32x4.splat(-1); // A narrow row has no cell outside the numbers.
    if (sizeof<Cell>() === 4) {
      const rounder = f32x4.splat(F32_ROUNDER);
      ranks = i32x4.sub(v128.load(cells), i32x4.splat(i32(origin)));
      high = i32x4.sub(f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(ranks), f32x4.splat(1 / f32(n))), rounder), rounder);
    } else {
      const front = i64x2.sub(v128.load(cells), i64x2.splat(origin));
      const back = i64x2.sub(v128.load(cells, 16), i64x2.splat(origin));
      const inverse = f64x2.splat(1 / f64(n));
      const area = i64x2.splat(i64(n) * n);
      ranks = lowHalves(front, back);
      high = rounded(f64x2.mul(toFloats(front), inverse), f64x2.mul(toFloats(back), inverse));
      isInside = lowHalves(isRank(front, area), isRank(back, area));
    }
    let low = i32x4.sub(ranks, i32x4.mul(high, side));
    const isTooLarge = i32x4.shr_s(low, 31);
    high = i32x4.add(high, isTooLarge);
    low = i32x4.add(low, v128.and(side, isTooLarge));

    const indexes = i32x4.add(i32x4.mul(i32x4.shr_u(low, 6), side), high);
    let words = i32x4.add(firstStrip, i32x4.shl(indexes, 3));
    if (sizeof<Cell>() === 8) words = v128.bitselect(words, nowhere, isInside);
    strays = mark(i32x4.extract_lane(words, 0), i32x4.extract_lane(low, 0), column, strays);
    if (column + 1 === n) break;
    strays = mark(i32x4.extract_lane(words, 1), i32x4.extract_lane(low, 1), column + 1, strays);
    if (column + 2 === n) break;
    strays = mark(i32x4.extract_lane(words, 2), i32x4.extract_lane(low, 2), column + 2, strays);
    if (column + 3 === n) break;
    strays = mark(i32x4.extract_lane(words, 3), i32x4.extract_lane(low, 3), column + 3, strays);
    column += 4;
    cells += 4 * sizeof<Cell>();
  } while (column < n);
  return strays;
}

/** Sets a bit, or lists the column in STRAYS if it was set already. Returns the new number of strays. */
function mark(word: usize, low: i32, column: i32, strays: i32): i32 {
  const before = load<u64>(word);
  const after = before | (u64(1) << u32(low)); // Shifts count mod 64.
  store<u64>(word, after);
  if (after !== before) return strays;
  store<i32>(STRAYS + (usize(strays) << 2), word === fullWord ? ~column : column);
  return strays + 1;
}

/** The least rank from `from` on that no cell holds, or infinity if there is none. */
export function nextMissing(from: f64): f64 {
  let low = i32(i64(from) % order);
  for (let high = i32(from / order); high < order; high++) {
    for (; low < order; low = (low | 63) + 1) {
      const word = load<u64>(fullWord + 8 + (usize((low >> 6) * order + high) << 3));
      const gaps = ~word >> low;
      const missing = low + i32(ctz(gaps));
      if (gaps !== 0 && missing < order) return f64(high) * order + missing;
    }
    low = 0;
  }
  return Infinity;
}
