// Runs to text. Only a run's first four cells are converted to decimal; the rest come from adding in decimal.
// A run is cut where a lane's digit count changes, so that within it each lane's text has a fixed shape.
import { advance, atRowStart, nextRun } from "./cursor";
import { BIAS, digitCount, highGroup, lowGroup, noCarryOut, powerOfTen, restoreBias, withBias } from "./decimal";
import { high, highStride, joinBack, joinFront, lowFromOne, lowStride } from "./run";

let out: usize = 0;

/**
 * Writes `cells` cells from the cursor on and returns the address after them; up to 144 bytes past it are scribbled on.
 * With `width` 0, `separator` stands between cells; otherwise it pads each on the left to that width.
 * `rowStart` and `rowEnd` are up to four characters each, the first in the low byte.
 */
export function print(to: usize, cells: i32, separator: i32, width: i32, rowStart: u32, rowEnd: u32): usize {
  out = to;
  while (cells > 0) {
    if (atRowStart()) append(rowStart);
    const length = inline.always(printRun(nextRun(cells), separator, width));
    advance(length);
    cells -= length;
    if (atRowStart()) {
      if (width === 0) out--; // the last cell's separator
      append(rowEnd);
    }
  }
  return out;
}

function append(characters: u32): void {
  store<u32>(out, characters);
  out += (39 - clz(characters)) >> 3;
}

/** The run's cell at which a lane first has another number of digits, or `length` if that comes sooner. */
function steadyLength(length: i32, lane: i32, value: f64, stride: f64, digits: i32): i32 {
  const room = stride > 0 ? powerOfTen(digits) - 1 - value : value - powerOfTen(digits - 1);
  if (f64(length >> 2) * abs(stride) <= room) return length;
  return min(length, lane + 4 * (i32(room / abs(stride)) + 1));
}

/** The swizzle that puts the digits in reading order, ending before byte `width` if there is one; -1 elsewhere. */
function digitOrder(digits: i32, width: i32): v128 {
  const last = i8x16.splat(i8((width ? min(width, 16) : digits) - 1));
  const order = i8x16.sub(last, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
  return v128.or(order, i8x16.ge_u(order, i8x16.splat(i8(digits))));
}

/** What to add after that swizzle: it makes biased digits ASCII, and every other byte the separator. */
function template(order: v128, separator: i32): v128 {
  return v128.bitselect(i8x16.splat(i8(separator)), i8x16.splat(i8(0x130 - BIAS)), i8x16.shr_s(order, 7));
}

/** Writes up to `length` cells of the run and returns how many. */
function printRun(length: i32, separator: i32, width: i32): i32 {
  const one = f64x2.splat(1); // lanes past the run's end may fall below it
  const front = f64x2.pmax(joinFront(high, lowFromOne()), one);
  const back = f64x2.pmax(joinBack(high, lowFromOne()), one);
  const frontStride = joinFront(highStride, lowStride);
  const backStride = joinBack(highStride, lowStride);

  const digits0 = digitCount(f64x2.extract_lane(front, 0));
  const digits1 = digitCount(f64x2.extract_lane(front, 1));
  const digits2 = digitCount(f64x2.extract_lane(back, 0));
  const digits3 = digitCount(f64x2.extract_lane(back, 1));
  length = steadyLength(length, 0, f64x2.extract_lane(front, 0), f64x2.extract_lane(frontStride, 0), digits0);
  length = steadyLength(length, 1, f64x2.extract_lane(front, 1), f64x2.extract_lane(frontStride, 1), digits1);
  length = steadyLength(length, 2, f64x2.extract_lane(back, 0), f64x2.extract_lane(backStride, 0), digits2);
  length = steadyLength(length, 3, f64x2.extract_lane(back, 1), f64x2.extract_lane(backStride, 1), digits3);
  const mostDigits = max(max(digits0, digits1), max(digits2, digits3));

  // Where each lane's text starts within a group of four cells.
  const at1 = width ? width : digits0 + 1;
  const at2 = at1 + (width ? width : digits1 + 1);
  const at3 = at2 + (width ? width : digits2 + 1);
  const group = at3 + (width ? width : digits3 + 1);
  const spare = length & 3;
  const bytes = (length >> 2) * group + (spare & 2 ? (spare & 1 ? at3 : at2) : spare * at1);

  // One store covers 16 bytes of a cell. What lies outside them is all separator, laid down first.
  if (width > 16 || mostDigits === 16) memory.fill(out, u8(separator), bytes);
  let to = out + max(width - 16, 0);
  out += bytes;
  const end = out;

  const order0 = digitOrder(digits0, width);
  let order1 = digitOrder(digits1, width);
  const order2 = digitOrder(digits2, width);
  let order3 = digitOrder(digits3, width);
  const template0 = template(order0, separator);
  const template1 = template(order1, separator);
  const template2 = template(order2, separator);
  const template3 = template(order3, separator);

  const tens = i8x16.splat(10);
  let frontLow = withBias(lowGroup(front));
  let backLow = withBias(lowGroup(back));
  const frontLowStride = lowGroup(frontStride);
  const backLowStride = lowGroup(backStride);

  if (mostDigits <= 8) {
    // Two cells to a vector: the second one's digits lie eight bytes on.
    order1 = v128.or(order1, i8x16.splat(8));
    order3 = v128.or(order3, i8x16.splat(8));
    for (; to < end; to += group) {
      storeCell(to, frontLow, order0, template0);
      storeCell(to + at1, frontLow, order1, template1);
      storeCell(to + at2, backLow, order2, template2);
      storeCell(to + at3, backLow, order3, template3);
      frontLow = restoreBias(i64x2.add(frontLow, frontLowStride), tens);
      backLow = restoreBias(i64x2.add(backLow, backLowStride), tens);
    }
    return length;
  }

  // Up to sixteen digits. The high strides assume a carry from the low digits, taken back where there is none.
  let frontHigh = withBias(highGroup(front));
  let backHigh = withBias(highGroup(back));
  const frontHighStride = i64x2.add(highGroup(frontStride), i64x2.splat(1));
  const backHighStride = i64x2.add(highGroup(backStride), i64x2.splat(1));
  for (; to < end; to += group) {
    storeCell(to, i64x2.shuffle(frontLow, frontHigh, 0, 2), order0, template0);
    storeCell(to + at1, i64x2.shuffle(frontLow, frontHigh, 1, 3), order1, template1);
    storeCell(to + at2, i64x2.shuffle(backLow, backHigh, 0, 2), order2, template2);
    storeCell(to + at3, i64x2.shuffle(backLow, backHigh, 1, 3), order3, template3);
    const frontSum = i64x2.add(frontLow, frontLowStride);
    const backSum = i64x2.add(backLow, backLowStride);
    frontLow = restoreBias(frontSum, tens);
    backLow = restoreBias(backSum, tens);
    frontHigh = restoreBias(i64x2.add(frontHigh, i64x2.add(frontHighStride, noCarryOut(frontSum))), tens);
    backHigh = restoreBias(i64x2.add(backHigh, i64x2.add(backHighStride, noCarryOut(backSum))), tens);
  }
  return length;
}

function storeCell(to: usize, digits: v128, order: v128, addend: v128): void {
  v128.store(to, i8x16.add(i8x16.swizzle(digits, order), addend));
}
