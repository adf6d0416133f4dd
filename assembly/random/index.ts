// Finds a magic square with no pattern: shuffles the numbers 0 to n² - 1, and then settles one line after another by swaps.
//
//   1. the two diagonals, against any other cell; their cells then stay put
//   2. the rows, against any cell of the next few rows
//   3. after a transpose, the rows again, now only within a column, which keeps the sums of step 2
//
// The last row settles itself each time. Any magic square can come out, since the shuffle can be one.
// A seed's square is a promise: nothing here may change which numbers are drawn, or what is done with them.
import { nextBits, pick, roll, seedDice } from "./dice";

const DIAGONAL = 0;
const ANTI_DIAGONAL = 1;
const ROW = 2;
const ROW_BY_COLUMNS = 3;

/** How many rows ahead a row trades with: enough to spread its excess, and few enough to stay in cache. */
const REACH = 32;

/**
 * A hash table of swaps that were tried, keyed by what each takes from the line's sum. An entry is four i32: that
 * difference, the attempt that it belongs to, and the two places.
 */
const TRIED: usize = (__heap_base + 15) & ~15;
const MOST_TRIED = 8192;
/** The numbers, as i32 in reading order. */
export const CELLS: usize = TRIED + 16 * MOST_TRIED;

let triedMask: i32 = 0;
/** Counts the lines that were begun, so that older entries of the table are ignored without clearing it. */
let attempt: i32 = 0;

function cell(place: i32): i32 {
  return load<i32>(CELLS + (usize(place) << 2));
}

function swap(a: i32, b: i32): void {
  const held = cell(a);
  store<i32>(CELLS + (usize(a) << 2), cell(b));
  store<i32>(CELLS + (usize(b) << 2), held);
}

function triedAt(difference: i32): usize {
  return TRIED + (usize(difference & triedMask) << 4);
}

function isOnDiagonal(n: i32, i: i32, j: i32): bool {
  return i === j || i + j === n - 1;
}

/**
 * The row that is settled at a given turn. Rows go from the middle outwards, so that the last two have their fixed cells
 * in the same columns, and can trade the most.
 */
function rowAt(n: i32, turn: i32): i32 {
  const left = n - 1 - turn;
  return left & 1 ? n - 1 - (left >> 1) : left >> 1;
}

/**
 * Gives one line the magic sum by swaps, or returns false if that takes too many tries.
 *
 * One swap seldom takes away just the excess, but among a few times n swaps there are two that do so together. So each
 * swap is noted, and each new one looks for a partner among those. A swap that keeps the excess small is made anyway,
 * which brings new cells into play.
 */
function settle(n: i32, stage: i32, turn: i32): bool {
  const row = rowAt(n, turn);
  const isRow = stage >= ROW;
  // The line's cells are at the places first, first + stride and so on.
  let first = row * n;
  let stride = 1;
  if (!isRow) {
    first = stage === DIAGONAL ? 0 : n - 1;
    stride = stage === DIAGONAL ? n + 1 : n - 1;
  }
  const reach = min(n - 1 - turn, REACH);
  let excess = -((i64(n) * (n * n - 1)) >> 1);
  for (let k = 0; k < n; k++) excess += cell(first + k * stride);
  const small = i64((n * n) >> 1);
  attempt++;

  for (let tries = n * min(n * n, 100); excess !== 0; tries--) {
    if (tries === 0) return false;
    // Try swapping the line's cell k with the cell at (i, j).
    const bits = nextBits();
    const k = pick(bits, n);
    const i = isRow ? rowAt(n, turn + 1 + pick(bits >> 21, reach)) : pick(bits >> 21, n);
    const j = stage === ROW_BY_COLUMNS ? k : pick(bits >> 42, n);
    const isFixed = isRow ? isOnDiagonal(n, row, k) : stage === ANTI_DIAGONAL && 2 * k === n - 1;
    if (isFixed || isOnDiagonal(n, i, j)) continue;
    const own = first + k * stride;
    const other = i * n + j;
    let difference = cell(own) - cell(other);
    const rest = excess - difference;

    const tried = triedAt(i32(rest));
    const hasPartner = i64(load<i32>(tried)) === rest && load<i32>(tried, 4) === attempt;
    if (hasPartner) {
      const secondOwn = load<i32>(tried, 8);
      const secondOther = load<i32>(tried, 12);
      const isApart = secondOwn !== own && secondOther !== other;
      // Its cells may have moved since it was noted.
      if (isApart && i64(cell(secondOwn) - cell(secondOther)) === rest) {
        swap(own, other);
        swap(secondOwn, secondOther);
        return true;
      }
    }
    if (abs(rest) < max(abs(excess), small)) {
      swap(own, other);
      excess = rest;
      difference = -difference;
    }
    v128.store(triedAt(difference), i32x4(difference, attempt, own, other));
  }
  return true;
}

function shuffle(count: i32): void {
  for (let place = 0; place < count; place++) {
    store<i32>(CELLS + (usize(place) << 2), place);
    swap(place, roll(place + 1));
  }
}

function settleRows(n: i32, stage: i32): bool {
  for (let turn = 0; turn < n - 1; turn++) if (!settle(n, stage, turn)) return false;
  return true;
}

function transpose(n: i32): void {
  for (let i = 1; i < n; i++) for (let j = 0; j < i; j++) swap(i * n + j, j * n + i);
}

function settleAll(n: i32): bool {
  if (!settle(n, DIAGONAL, 0) || !settle(n, ANTI_DIAGONAL, 0) || !settleRows(n, ROW)) return false;
  transpose(n);
  return settleRows(n, ROW_BY_COLUMNS);
}

/** Leaves the square in CELLS. Where a line does not settle, as is common up to order 6, one swap starts it over. */
export function search(n: i32, seed: u32): void {
  seedDice((u64(n) << 32) | seed);
  triedMask = min(MOST_TRIED, 4 << (32 - clz(n))) - 1;
  memory.fill(TRIED, 0, usize(triedMask + 1) << 4);
  attempt = 0;
  shuffle(n * n);
  while (!settleAll(n)) swap(roll(n * n), roll(n * n));
  if (roll(2)) transpose(n); // Rows and columns were treated differently, which this evens out.
}
