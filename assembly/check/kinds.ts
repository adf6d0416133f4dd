// The special kinds of magic square, told from the kept cells. Each test stops at the first mismatch.
import { KEPT } from "./memory-map";

let n: i32 = 0;

export function placeKept(order: i32): void {
  n = order;
}

/** Keeps a row of i32 or of i64. */
export function keepRow<Cell>(cells: usize, row: i32): void {
  const to = KEPT + (usize(row * n) << 3);
  for (let column: usize = 0; column < usize(n); column += 2) {
    const from = cells + column * sizeof<Cell>();
    v128.store(to + (column << 3), sizeof<Cell>() === 4 ? v128.load32x2_s(from) : v128.load(from));
  }
}

/** The cell at an index in reading order. */
function cellAt(index: i32): i64 {
  return load<i64>(KEPT + (usize(index) << 3));
}

/** The row and the column may pass the edge, and then wrap around. */
function cell(row: i32, column: i32): i64 {
  return cellAt((row < n ? row : row - n) * n + (column < n ? column : column - n));
}

export function keptCell(row: i32, column: i32): f64 {
  return f64(cell(row, column));
}

/** All pairs of cells opposite each other about the centre have one sum. */
export function isAssociative(): bool {
  const last = n * n - 1;
  const sum = cellAt(0) + cellAt(last);
  for (let index = 1; 2 * index <= last; index++) if (cellAt(index) + cellAt(last - index) !== sum) return false;
  return true;
}

function blockSum(row: i32, column: i32): i64 {
  return cell(row, column) + cell(row, column + 1) + cell(row + 1, column) + cell(row + 1, column + 1);
}

function halfwayPairSum(row: i32, column: i32): i64 {
  return cell(row, column) + cell(row + (n >> 1), column + (n >> 1));
}

/** The order is even, all 2 x 2 blocks have one sum, and so have all pairs n/2 apart along a diagonal. */
export function isMostPerfect(): bool {
  if (n % 2 !== 0) return false;
  const block = blockSum(0, 0);
  const pair = halfwayPairSum(0, 0);
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      if (blockSum(row, column) !== block || halfwayPairSum(row, column) !== pair) return false;
    }
  }
  return true;
}

/** The sum of n - 1 cells, from the index `first` on in steps of `stride`. */
function innerSum(first: i32, stride: i32): i64 {
  let sum: i64 = 0;
  for (let step = 0; step < n - 1; step++) sum += cellAt(first + step * stride);
  return sum;
}

/** The square of order n - 1 that starts at this cell has one sum on every row, column and the two diagonals. */
export function isInnerMagic(top: i32, left: i32): bool {
  const corner = top * n + left;
  const sum = innerSum(corner, n + 1);
  for (let line = 0; line < n - 1; line++) {
    if (innerSum(corner + line * n, 1) !== sum || innerSum(corner + line, n) !== sum) return false;
  }
  return innerSum(corner + n - 2, n - 1) === sum;
}

/** Division is slow, and small cells need none. */
function reduced(value: i64, modulus: i64): i64 {
  return u64(value) < u64(modulus) ? value : value % modulus;
}

/** The sum of the squares of n cells, from the index `first` on in steps of `stride`, mod a number up to 2^31. */
function sumOfSquares(first: i32, stride: i32, modulus: i64): i64 {
  let sum: i64 = 0;
  for (let step = 0; step < n; step++) {
    const residue = reduced(cellAt(first + step * stride), modulus);
    sum = reduced(sum + residue * residue, modulus);
  }
  return sum;
}

function isBimagicModulo(modulus: i64): bool {
  const sum = sumOfSquares(0, n + 1, modulus);
  for (let line = 0; line < n; line++) {
    if (sumOfSquares(line * n, 1, modulus) !== sum || sumOfSquares(line, n, modulus) !== sum) return false;
  }
  return sumOfSquares(n - 1, n - 1, modulus) === sum;
}

/**
 * The squares of the cells have one sum on every row, column and the two diagonals. Such a sum can reach 2^116, so it
 * is compared mod four primes. Their product is larger than that, and so sums that agree mod all four are equal.
 */
export function isBimagic(): bool {
  return (
    isBimagicModulo(2147483647) &&
    isBimagicModulo(2147483629) &&
    isBimagicModulo(2147483587) &&
    isBimagicModulo(2147483579)
  );
}
