// Orders 4k + 2: four odd squares of order p = n / 2, raised by 0, 2, 3 and 1 times p². Some columns then trade
// their halves:
//
//   0 2      the k on the left (moved right by one in each half's middle row)
//   3 1      and the k - 1 on the right
import { reach } from "../run";
import * as siamese from "./siamese";

/** For row r of a half. */
function isTraded(n: i32, r: i32, j: i32): bool {
  const k = n >> 2;
  return u32(j - i32(r === k)) < u32(k) || j > n - k;
}

/** How many of x, x + step … lie on x's side of the line before `edge`. */
function before(edge: i32, x: i32, step: i32): i32 {
  const distance = step > 0 ? edge - x : x - edge + 1;
  return distance > 0 ? distance : i32.MAX_VALUE;
}

export function run(n: i32, i: i32, j: i32, di: i32, dj: i32): i32 {
  const p = n >> 1;
  const k = n >> 2;
  const r = i < p ? i : i - p;
  const c = j < p ? j : j - p;
  const lower = i >= p !== isTraded(n, r, j);
  const quarter = j < p ? (lower ? 3 : 0) : lower ? 1 : 2;
  const length = siamese.raisedRun(p, r, c, di, dj, quarter * p);
  if (dj) {
    const shift = i32(r === k);
    const toTrade = min(min(before(shift, j, dj), before(k + shift, j, dj)), before(n - k + 1, j, dj));
    return min(min(length, reach(c, dj, 0, p)), toTrade);
  }
  const toTrade = j === 0 || j === k ? min(before(k, r, di), before(k + 1, r, di)) : n;
  return min(min(length, reach(r, di, 0, p)), toTrade);
}

export function indexOf(n: i32, rank: i64): i64 {
  const p = n >> 1;
  const area = i64(p) * p;
  const quarter = i32(rank / area);
  const index = siamese.indexOf(p, rank % area);
  const r = i32(index / p);
  const j = i32(index % p) + (quarter === 1 || quarter === 2 ? p : 0);
  const lower = ((quarter & 1) === 1) !== isTraded(n, r, j);
  return i64(lower ? r + p : r) * n + j;
}
