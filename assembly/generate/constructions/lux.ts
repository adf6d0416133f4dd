// Orders 4k + 2: Conway's LUX. Each cell of the Siamese square of order m = n / 2 becomes four consecutive numbers,
// placed as the pen draws a letter:
//
//   L  3 0     U  0 3     X  0 3       k + 1 rows of L, one of U, and then X;
//      1 2        1 2        2 1       the middle U trades places with the L above it
//
// With that square's digits, a cell less one is 4 (m high + low) + stroke, which is n (2 high) + (4 low + stroke).
import { cellsBefore, least, progression, rising, stepsIn } from "../arithmetic";
import { define } from "../construction";
import { emitLanes } from "../emit";
import * as siamese from "./siamese";

// The strokes in reading order, one a byte, the first in the low byte.
const L = 0x02010003;
const U = 0x02010300;
const X = 0x01020300;
/** In a swizzle's indexes, this makes the upper three bytes of a lane 0. */
const ZERO_UPPER_BYTES = -256;

function letterAt(k: i32, row: i32, column: i32): i32 {
  if (row > k + 1) return X;
  // Row k + 1 is the row of U, but in the middle column the U stands one higher.
  const isU = row >= k && (row === k) === (column === k);
  return isU ? U : L;
}

/** How many blocks lie ahead, this one included, before the letter may change. */
function blocksOfLetter(k: i32, x: i32, step: i32): i32 {
  return least(cellsBefore(k, x, step), least(cellsBefore(k + 1, x, step), cellsBefore(k + 2, x, step)));
}

function line(n: i32, i: i32, j: i32, di: i32, dj: i32, length: i32): void {
  const m = n >> 1;
  const k = n >> 2;
  const step = di + dj;
  const lowStep = di + 2 * dj;
  const one = i32x4.splat(1);
  while (length > 0) {
    const high = siamese.highAt(m, i >> 1, j >> 1);
    const low = siamese.lowAt(m, i >> 1, j >> 1);
    const along = di ? i : j;
    // The run ends where a digit of the Siamese square wraps, or where the letter changes.
    let blocks = least(m - rising(high, step, m), stepsIn(m - rising(low, step, m), lowStep));
    const mayChangeLetter = di !== 0 || u32((i >> 1) - k) < 2;
    if (mayChangeLetter) blocks = least(blocks, blocksOfLetter(k, along >> 1, step));
    const cellsPassedInBlock = rising(along, step, n) & 1;

    // For each of the next four cells: how many blocks further on it lies, in which corner, and that corner's stroke.
    const blocksOn = i32x4.sub(i32x4.shr_s(progression(along, step), 1), i32x4.splat(along >> 1));
    const corners = v128.or(i32x4.shl(v128.and(progression(i, di), one), 1), v128.and(progression(j, dj), one));
    const letter = i32x4.splat(letterAt(k, i >> 1, j >> 1));
    const strokes = i8x16.swizzle(letter, v128.or(corners, i32x4.splat(ZERO_UPPER_BYTES)));
    const highs = i32x4.shl(i32x4.add(i32x4.splat(high), blocksOn), 1);
    const lows = i32x4.add(i32x4.add(i32x4.splat(4 * low), i32x4.shl(blocksOn, di ? 2 : 3)), strokes);
    const cells = emitLanes(
      n,
      highs,
      lows,
      i32x4.add(highs, i32x4.splat(4 * step)),
      i32x4.add(lows, i32x4.splat(8 * lowStep)),
      least(2 * blocks - cellsPassedInBlock, length),
    );
    i += cells * di;
    j += cells * dj;
    length -= cells;
  }
}

function indexOf(n: i32, rank: i64): i64 {
  const m = n >> 1;
  const block = siamese.indexOf(m, rank >> 2);
  const row = i32(block / m);
  const column = i32(block % m);
  const strokes = i32x4.splat(letterAt(n >> 2, row, column));
  const corner = ctz(i8x16.bitmask(i8x16.eq(strokes, i8x16.splat(i8(rank & 3)))));
  return i64(2 * row + (corner >> 1)) * n + 2 * column + (corner & 1);
}

export const LUX = define(line, indexOf);
