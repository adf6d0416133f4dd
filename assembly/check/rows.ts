// Takes a square row by row. A row is "narrow" if the numbers asked for are small and all its cells lie among them.
// It is then worked on in 32 bits. Any other row is "wide", and takes the same steps in 64 bits, so that a cell that is
// out of range cannot wrap into a right sum. One square can have rows of both kinds.
import { keepRow, placeKept } from "./kinds";
import { ROUNDER, rounded } from "./lanes";
import { MAX_KEPT_ORDER, NARROW_ROW, TALLIES, WIDE_ROW } from "./memory-map";
import { expectRanks, markSeen, placeSeen } from "./seen";
import { addToSums, placeSums } from "./sums";

/** As ROUNDER, for the multiples of 2^32 in a large f64. */
const HIGH_ROUNDER: f64 = ROUNDER * 4294967296;
/** With larger cells, the 32-bit sums would have to be emptied so often that nothing is gained. */
const MAX_NARROW_CELL: f64 = 2 ** 29;
const DECLINED = -1;

let order: i32 = 0;
let rowsAdded: i32 = 0;
/** No cell may be further from 0 than this. */
let wideLimit: f64 = 0;
/** No cell of a narrow row is further from 0 than this. It is 0 if the numbers asked for are too large for that. */
let narrowLimit: i32 = 0;
// The least and the greatest of the numbers asked for.
let least: f64 = 0;
let greatest: f64 = 0;

/** Sets the numbers that the next squares should hold. Returns whether rows of those numbers are narrow. */
export function expectNumbers(start: f64, step: f64, last: f64, largestCell: f64): bool {
  const furthest = max(max(abs(start), abs(last)), 1);
  narrowLimit = furthest <= MAX_NARROW_CELL ? i32(furthest) : 0;
  wideLimit = largestCell;
  least = start;
  greatest = last;
  expectRanks(start, step);
  return narrowLimit > 0;
}

/** Starts a check. Returns false if there is no memory for it. */
export function begin(n: i32): bool {
  order = n;
  rowsAdded = 0;
  placeKept(n);
  const end = placeSeen(placeSums(n, narrowLimit), n);
  const present = usize(memory.size()) << 16;
  // New pages come zeroed. For a small square, this loop is done before `memory.fill` would have started.
  for (let at = TALLIES; at < min(end, present); at += 16) v128.store(at, i32x4.splat(0));
  return end <= present || memory.grow(i32((end - present) >> 16) + 1) >= 0;
}

/** Adds the row that stands in NARROW_ROW. Returns its number of strays, or -1 if it is not narrow after all. */
export function addInt32s(): i32 {
  return isNarrow() ? add<i32>(NARROW_ROW) : DECLINED;
}

/** Adds a row of f64. Returns its number of strays, or -1 if a cell is no integer or is too large. */
export function addFloats(cells: usize): i32 {
  if (narrowLimit > 0 && toNarrowRow(cells)) return add<i32>(NARROW_ROW);
  return toWideRow(cells) ? add<i64>(WIDE_ROW) : DECLINED;
}

function add<Cell>(cells: usize): i32 {
  v128.store(cells + usize(order) * sizeof<Cell>(), i32x4.splat(0)); // Zeros complete the last vector.
  if (order <= MAX_KEPT_ORDER) keepRow<Cell>(cells, rowsAdded);
  addToSums<Cell>(cells, rowsAdded);
  rowsAdded++;
  return markSeen<Cell>(cells);
}

function isNarrow(): bool {
  const end = NARROW_ROW + (usize(order) << 2);
  const origin = i32x4.splat(i32(least));
  v128.store(end, origin);
  // Counted without a sign, a cell below the origin is very far above it.
  let furthest = i32x4.splat(0);
  for (let at = NARROW_ROW; at < end; at += 16) furthest = i32x4.max_u(furthest, i32x4.sub(v128.load(at), origin));
  return i32x4.all_true(i32x4.le_u(furthest, i32x4.splat(i32(greatest - least))));
}

/** Converts a row of f64, and returns whether it is narrow and nothing was lost. */
function toNarrowRow(cells: usize): bool {
  const rounder = f64x2.splat(ROUNDER);
  const low = f64x2.splat(least);
  const high = f64x2.splat(greatest);
  let isExact = i64x2.splat(-1);
  let column: usize = 0;
  for (; column + 4 <= usize(order); column += 4) {
    const front = v128.load(cells + (column << 3));
    const back = v128.load(cells + (column << 3), 16);
    isExact = v128.and(
      isExact,
      v128.and(isIntegerWithin(front, rounder, low, high), isIntegerWithin(back, rounder, low, high)),
    );
    v128.store(NARROW_ROW + (column << 2), rounded(front, back));
  }
  for (; column < usize(order); column++) {
    const cell = v128.load64_splat(cells + (column << 3));
    isExact = v128.and(isExact, isIntegerWithin(cell, rounder, low, high));
    v128.store(NARROW_ROW + (column << 2), rounded(cell, cell));
  }
  return i64x2.all_true(isExact);
}

function isIntegerWithin(pair: v128, rounder: v128, low: v128, high: v128): v128 {
  const nearest = f64x2.sub(f64x2.add(pair, rounder), rounder);
  return v128.and(f64x2.eq(nearest, pair), v128.and(f64x2.ge(pair, low), f64x2.le(pair, high)));
}

/** Converts a row of f64, and returns whether every cell is an integer within the limit. */
function toWideRow(cells: usize): bool {
  const bytes = usize(order) << 3;
  const rounder = f64x2.splat(ROUNDER);
  const highRounder = f64x2.splat(HIGH_ROUNDER);
  const limit = f64x2.splat(wideLimit);
  let isExact = i64x2.splat(-1);
  for (let at: usize = 0; at < bytes; at += 16) {
    const pair = at + 8 < bytes ? v128.load(cells + at) : v128.load64_zero(cells + at);
    // A cell can be too large for ROUNDER, so its multiples of 2^32 are rounded off first.
    const high = f64x2.add(pair, highRounder);
    const rest = f64x2.sub(pair, f64x2.sub(high, highRounder));
    const low = f64x2.add(rest, rounder);
    const isInteger = f64x2.eq(f64x2.sub(low, rounder), rest);
    isExact = v128.and(isExact, v128.and(isInteger, f64x2.le(f64x2.abs(pair), limit)));
    v128.store(WIDE_ROW + at, i64x2.add(i64x2.shl(high, 32), i64x2.sub(low, rounder)));
  }
  return i64x2.all_true(isExact);
}
