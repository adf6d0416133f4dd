// Exact sums of every row, column and broken diagonal.
//
// The sums that run down the square stand in one table. A diagonal is kept unwrapped, in 2n entries, so that a row adds
// to one unbroken stretch of them:
//
//   | columns: n | diagonals: 2n | anti-diagonals: 2n |
//
// There are two such tables. Wide rows add to one of i64. Narrow rows add to one of i32, which is emptied into the
// first before it could overflow.
import { TALLIES } from "./memory-map";

/** Each part of a table ends in this many spare entries, for the zeros that complete a row's last vector. */
const SPARE = 4;
/** The rows' sums, as i64. */
const ROWS: usize = TALLIES;

let order: i32 = 0;
// Where a table's parts start, and how long it is, in entries.
let diagonals: i32 = 0;
let antiDiagonals: i32 = 0;
let entries: i32 = 0;
// The addresses of the two tables.
let wideTable: usize = 0;
let narrowTable: usize = 0;
/** How many rows the narrow table can take in all, and how many it holds. */
let narrowCapacity: i32 = 0;
let narrowRows: i32 = 0;

/** Lays out the sums of order n, and returns the address where they end. The caller zeroes them. */
export function placeSums(n: i32, narrowLimit: i32): usize {
  order = n;
  diagonals = n + SPARE;
  antiDiagonals = diagonals + 2 * n + SPARE;
  entries = (antiDiagonals + 2 * n + SPARE + 1) & ~1; // It is even, since the table is emptied in pairs.
  wideTable = ROWS + (usize(n) << 3);
  narrowTable = wideTable + (usize(entries) << 3);
  narrowCapacity = i32.MAX_VALUE / max(narrowLimit, 1);
  narrowRows = 0;
  return narrowTable + (usize(entries) << 2);
}

function emptyNarrowTable(): void {
  for (let entry: usize = 0; entry < usize(entries); entry += 2) {
    const pair = v128.load32x2_s(narrowTable + (entry << 2));
    store<i64>(narrowTable + (entry << 2), 0);
    accumulate<i64>(wideTable + (entry << 3), pair);
  }
  narrowRows = 0;
}

function accumulate<Cell>(at: usize, cells: v128): void {
  v128.store(at, v128.add<Cell>(v128.load(at), cells));
}

/** Adds a row of i32 or of i64 to the table of that type. */
export function addToSums<Cell>(cells: usize, row: i32): void {
  const isNarrow = sizeof<Cell>() === 4;
  if (isNarrow) {
    if (narrowRows === narrowCapacity) emptyNarrowTable();
    narrowRows++;
  }
  const column = isNarrow ? narrowTable : wideTable;
  const diagonal = column + usize(diagonals + order - row) * sizeof<Cell>();
  const antiDiagonal = column + usize(antiDiagonals + row) * sizeof<Cell>();
  const bytes = usize(order) * sizeof<Cell>();
  let sum = i64x2.splat(0);
  let at: usize = 0;
  do {
    const some = v128.load(cells + at);
    const pair = isNarrow ? i64x2.add(i64x2.extend_low_i32x4_s(some), i64x2.extend_high_i32x4_s(some)) : some;
    sum = i64x2.add(sum, pair);
    accumulate<Cell>(column + at, some);
    accumulate<Cell>(diagonal + at, some);
    accumulate<Cell>(antiDiagonal + at, some);
    at += 16;
  } while (at < bytes);
  store<i64>(ROWS + (usize(row) << 3), i64x2.extract_lane(sum, 0) + i64x2.extract_lane(sum, 1));
}

function total(entry: i32): i64 {
  return load<i64>(wideTable + (usize(entry) << 3)) + load<i32>(narrowTable + (usize(entry) << 2));
}

export function rowSum(row: i32): i64 {
  return load<i64>(ROWS + (usize(row) << 3));
}

export function columnSum(column: i32): i64 {
  return total(column);
}

/** The sum of the cells with (column - row) mod n = offset. The main diagonal's offset is 0. */
export function diagonalSum(offset: i32): i64 {
  return total(diagonals + offset) + total(diagonals + offset + order);
}

/** The sum of the cells with (column + row) mod n = offset. The unbroken one's offset is n - 1. */
export function antiDiagonalSum(offset: i32): i64 {
  return total(antiDiagonals + offset) + total(antiDiagonals + offset + order);
}

export function doRowsAgree(): bool {
  for (let row = 1; row < order; row++) if (rowSum(row) !== rowSum(0)) return false;
  return true;
}

export function doColumnsAgree(): bool {
  for (let column = 1; column < order; column++) if (columnSum(column) !== columnSum(0)) return false;
  return true;
}

/** Whether the two unbroken diagonals have the first row's sum. */
export function doDiagonalsAgree(): bool {
  return diagonalSum(0) === rowSum(0) && antiDiagonalSum(order - 1) === rowSum(0);
}

export function doBrokenDiagonalsAgree(): bool {
  for (let offset = 0; offset < order; offset++) {
    if (diagonalSum(offset) !== rowSum(0) || antiDiagonalSum(offset) !== rowSum(0)) return false;
  }
  return true;
}
