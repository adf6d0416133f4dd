// Pandiagonal, odd orders from 5:
//   high = relabel((i + 2j) mod n)        low = relabel((i - 2j) mod n)
//
// Each digit meets every residue once along any line, unless n = 3m: then one diagonal direction stays within one
// class mod 3. Swapping a few labels moves m from class 2 to class 0, which gives the three classes equal sums:
//
//   m mod 3 = 2    0 <-> m
//   m mod 3 = 1    3 <-> m + 1,  0 <-> 2
//   m mod 3 = 0    3 <-> m + 2,  0 <-> 1,  n - 2 <-> n - 1
import { halve, least, progression, stepsIn, wrap } from "../arithmetic";
import { define } from "../construction";
import { emitLanes, emitProgression, emitWrapping } from "../emit";

function swap(x: v128, a: i32, b: i32): v128 {
  const isEither = v128.or(i32x4.eq(x, i32x4.splat(a)), i32x4.eq(x, i32x4.splat(b)));
  return v128.xor(x, v128.and(isEither, i32x4.splat(a ^ b)));
}

/** Relabels four digits, where n = 3m. Doing it twice gives them back. */
function relabel(n: i32, m: i32, mMod3: i32, x: v128): v128 {
  if (mMod3 === 2) return swap(x, 0, m);
  const moved = swap(swap(x, 3, m + 2 - mMod3), 0, 1 + mMod3);
  return mMod3 ? moved : swap(moved, n - 2, n - 1);
}

/** x, x + step, x + 2 step and x + 3 step, mod n. Counted without a sign, the right one of three tries is the least. */
function wrapped(x: i32, step: i32, n: i32): v128 {
  const side = i32x4.splat(n);
  const lanes = progression(x, step);
  return i32x4.min_u(lanes, i32x4.min_u(i32x4.add(lanes, side), i32x4.sub(lanes, side)));
}

/** How many of x, x + step … are not relabelled. The labels in [start, end) are not, except for `far`. */
function plainLength(x: i32, step: i32, start: i32, far: i32, end: i32): i32 {
  const isRelabelled = u32(x - start) >= u32(end - start) || x === far;
  if (isRelabelled) return 0;
  const nextAbove = x < far ? far : end;
  const nextBelow = x < far ? start - 1 : far;
  return stepsIn(step > 0 ? nextAbove - x : x - nextBelow, step);
}

function line(n: i32, i: i32, j: i32, di: i32, dj: i32, length: i32): void {
  const dx = di + 2 * dj;
  const dy = di - 2 * dj;
  let x = wrap(i + 2 * j, n);
  let y = wrap(i - 2 * j + 2 * n, n);
  if (n % 3 !== 0) {
    emitWrapping(1, n, x, dx, y, dy, length);
    return;
  }
  const m = n / 3;
  const mMod3 = m % 3;
  const far = m + 2 - mMod3; // This is the one swapped label that is far from both ends.
  const start = mMod3 === 2 ? 1 : 4;
  const end = mMod3 ? n : n - 2;
  do {
    let cells = least(least(plainLength(x, dx, start, far, end), plainLength(y, dy, start, far, end)), length);
    if (cells > 0) emitProgression(i64(n) * x + y + 1, n * dx + dy, cells);
    else {
      // Swapped labels come in clusters, and any four cells are a run.
      const high = relabel(n, m, mMod3, wrapped(x, dx, n));
      const low = relabel(n, m, mMod3, wrapped(y, dy, n));
      cells = emitLanes(n, high, low, high, low, least(length, 4));
    }
    x = wrap(x + cells * dx + n, n);
    y = wrap(y + cells * dy + n, n);
    length -= cells;
  } while (length > 0);
}

function indexOf(n: i32, rank: i64): i64 {
  const labels = i32x4(i32(rank / n), i32(rank % n), 0, 0);
  const digits = n % 3 ? labels : relabel(n, n / 3, (n / 3) % 3, labels);
  const x = i32x4.extract_lane(digits, 0);
  const y = i32x4.extract_lane(digits, 1);
  return i64(halve(wrap(x + y, n), n)) * n + halve(halve(wrap(x - y + n, n), n), n);
}

export const PANDIAGONAL_ODD = define(line, indexOf);
