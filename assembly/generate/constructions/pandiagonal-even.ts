// Pandiagonal, multiples of 4. With fold(x) reversing the upper half of 0 … n - 1:
//   high = fold(j), counted from the other end in odd rows
//   low  = fold(i), counted from the other end in odd columns
import { progression, reach, setLanes } from "../run";

/** Its own inverse. */
function fold(n: i32, x: v128): v128 {
  const reversed = i32x4.sub(i32x4.splat(n + (n >> 1) - 1), x);
  return v128.bitselect(x, reversed, i32x4.lt_s(x, i32x4.splat(n >> 1)));
}

function mirrorWhereOdd(n: i32, parity: v128, x: v128): v128 {
  return v128.bitselect(i32x4.sub(i32x4.splat(n - 1), x), x, i32x4.shr_s(i32x4.shl(parity, 31), 31));
}

export function run(n: i32, i: i32, j: i32, di: i32, dj: i32): i32 {
  const rows = progression(i, di);
  const columns = progression(j, dj);
  setLanes(
    n,
    mirrorWhereOdd(n, rows, fold(n, columns)),
    mirrorWhereOdd(n, columns, fold(n, rows)),
    mirrorWhereOdd(n, rows, fold(n, progression(j + 4 * dj, dj))),
    mirrorWhereOdd(n, columns, fold(n, progression(i + 4 * di, di))),
  );
  const moving = di ? i : j;
  const start = moving < n >> 1 ? 0 : n >> 1;
  return reach(moving, di + dj, start, start + (n >> 1));
}

export function indexOf(n: i32, rank: i64): i64 {
  const high = i32x4.splat(i32(rank / n));
  const low = i32x4.splat(i32(rank % n));
  // Mirrored or not, fold(high) has the parity of j.
  const i = fold(n, mirrorWhereOdd(n, fold(n, high), low));
  const j = fold(n, mirrorWhereOdd(n, i, high));
  return i64(i32x4.extract_lane(i, 0)) * n + i32x4.extract_lane(j, 0);
}
