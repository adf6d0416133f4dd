// Pandiagonal, multiples of 4. With fold(x) reversing the upper half of 0 … n - 1:
//   high = fold(j), counted from the other end in odd rows
//   low  = fold(i), counted from the other end in odd columns
import { least, mirrorWhere, progression, rising, wrapUp } from "../arithmetic";
import { define } from "../construction";
import { emitLanes } from "../emit";

/** Reverses the upper half of 0 … n - 1. Doing it twice gives x back. */
function fold(n: i32, x: v128): v128 {
  const reversed = i32x4.sub(i32x4.splat(n + (n >> 1) - 1), x);
  return v128.bitselect(x, reversed, i32x4.lt_s(x, i32x4.splat(n >> 1)));
}

function mirrorWhereOdd(n: i32, parity: v128, x: v128): v128 {
  return mirrorWhere(i32x4.shr_s(i32x4.shl(parity, 31), 31), x, n);
}

function line(n: i32, i: i32, j: i32, di: i32, dj: i32, length: i32): void {
  const half = n >> 1;
  while (length > 0) {
    const rows = progression(i, di);
    const columns = progression(j, dj);
    const along = rising(di ? i : j, di + dj, n);
    const cellsLeftInHalf = half - wrapUp(along - half, half);
    const cells = emitLanes(
      n,
      mirrorWhereOdd(n, rows, fold(n, columns)),
      mirrorWhereOdd(n, columns, fold(n, rows)),
      mirrorWhereOdd(n, rows, fold(n, progression(j + 4 * dj, dj))),
      mirrorWhereOdd(n, columns, fold(n, progression(i + 4 * di, di))),
      least(cellsLeftInHalf, length),
    );
    i += cells * di;
    j += cells * dj;
    length -= cells;
  }
}

function indexOf(n: i32, rank: i64): i64 {
  const high = i32x4.splat(i32(rank / n));
  const low = i32x4.splat(i32(rank % n));
  // Mirrored or not, fold(high) has the parity of j.
  const i = fold(n, mirrorWhereOdd(n, fold(n, high), low));
  const j = fold(n, mirrorWhereOdd(n, i, high));
  return i64(i32x4.extract_lane(i, 0)) * n + i32x4.extract_lane(j, 0);
}

export const PANDIAGONAL_EVEN = define(line, indexOf);
