// Odd orders: the up-and-right walk in closed form.
//   high = (i + j + (n + 1) / 2) mod n        low = (i + 2j + 1) mod n
import { reach, setProgression, wrap } from "../run";

export function run(n: i32, i: i32, j: i32, di: i32, dj: i32): i32 {
  return raisedRun(n, i, j, di, dj, 0);
}

/** The run of a square with `raise` * n added to every cell. */
export function raisedRun(n: i32, i: i32, j: i32, di: i32, dj: i32, raise: i32): i32 {
  const high = wrap(i + j + ((n + 1) >> 1), n);
  const low = wrap(i + 2 * j + 1, n);
  setProgression(n, high + raise, di + dj, low, di + 2 * dj);
  return min(reach(high, di + dj, 0, n), reach(low, di + 2 * dj, 0, n));
}

export function indexOf(n: i32, rank: i64): i64 {
  const high = i32(rank / n);
  const low = i32(rank % n);
  const half = (n + 1) >> 1;
  const j = wrap(low - high + half - 1 + n, n);
  const i = wrap(high - j - half + 2 * n, n);
  return i64(i) * n + j;
}
