// Runs to text. Only a run's first four cells are converted to decimal; the rest come from adding in decimal.
// A run is cut where a lane's sign or digit count changes, so that within it each lane's text has a fixed shape.
import {
  biasedDigits,
  digitCount,
  highGroup,
  lowGroup,
  noCarryOut,
  powerOfTen,
  restoreBias,
  spreadDigits,
  strideDigits,
} from "./decimal";
import { COUNT, kind, moveTo, out } from "./destination";
import {
  FIRST,
  LONGEST,
  leadFor,
  lengthFor,
  NEGATIVE,
  SECOND,
  separator,
  swizzleFor,
  templateFor,
  ZIPPED,
} from "./style";

const MINUS = 0x2d;
/** Lanes past a run's end may hold anything, and are kept below this. */
const LANE_LIMIT: f64 = 9.1e15;

/** A cell's shape is its sign and its number of digits. style.ts has a table of them. */
function shapeOf(value: f64): i32 {
  return digitCount(abs(value)) - 1 + (NEGATIVE & -i32(value < 0));
}

/** How many of value, value + step … have this shape, up to `most`. */
function steadyCount(value: f64, step: f64, shape: i32, most: i32): i32 {
  const power = shape & (NEGATIVE - 1);
  const size = abs(value);
  const isNegative = shape >= NEGATIVE;
  const growsLonger = step > 0 !== isNegative;
  // Three digits run from 100 to 999. One digit without a sign goes one further down, to 0.
  const room = growsLonger ? powerOfTen(power + 1) - 1 - size : size - powerOfTen(power) + f64(shape === 0);
  return f64(most - 1) * abs(step) <= room ? most : i32(room / abs(step)) + 1;
}

/** Prints up to `length` cells of a run that is one progression, and returns how many. */
export function printProgression(front: v128, back: v128, stride: v128, step: f64, length: i32): i32 {
  const first = f64x2.extract_lane(front, 0);
  const shape = shapeOf(first);
  length = steadyCount(first, step, shape, length);
  printGroups(front, back, stride, stride, shape, shape, shape, shape, length);
  return length;
}

/** `length`, or the cell at which a lane's shape changes if that comes sooner. */
function steadyLength(length: i32, lane: i32, value: f64, stride: f64, shape: i32): i32 {
  return min(length, lane + 4 * steadyCount(value, stride, shape, (length >> 2) + 1));
}

function bounded(pair: v128): v128 {
  return f64x2.pmax(f64x2.pmin(pair, f64x2.splat(LANE_LIMIT)), f64x2.splat(-LANE_LIMIT));
}

/** Prints up to `length` cells of any run, and returns how many. */
export function printLanes(front: v128, back: v128, frontStride: v128, backStride: v128, length: i32): i32 {
  front = bounded(front);
  back = bounded(back);
  const shape0 = shapeOf(f64x2.extract_lane(front, 0));
  const shape1 = shapeOf(f64x2.extract_lane(front, 1));
  const shape2 = shapeOf(f64x2.extract_lane(back, 0));
  const shape3 = shapeOf(f64x2.extract_lane(back, 1));
  if (length > 4) {
    length = steadyLength(length, 0, f64x2.extract_lane(front, 0), f64x2.extract_lane(frontStride, 0), shape0);
    length = steadyLength(length, 1, f64x2.extract_lane(front, 1), f64x2.extract_lane(frontStride, 1), shape1);
    length = steadyLength(length, 2, f64x2.extract_lane(back, 0), f64x2.extract_lane(backStride, 0), shape2);
    length = steadyLength(length, 3, f64x2.extract_lane(back, 1), f64x2.extract_lane(backStride, 1), shape3);
  }
  printGroups(front, back, frontStride, backStride, shape0, shape1, shape2, shape3, length);
  return length;
}

/** Digits are printed without their sign, so this turns the stride around in each lane that is negative. */
function outward(strides: v128, pair: v128): v128 {
  return v128.xor(strides, v128.xor(pair, f64x2.abs(pair)));
}

/** Sixteen digits fill a store, so a lane of such cells gets its minus signs afterwards. */
function addSigns(shape: i32, to: usize, end: usize, group: i32): void {
  if (shape === LONGEST) for (; to < end; to += group) store<u8>(to - 1, MINUS);
}

/** Prints four cells at a time. The last group's spare cells land past the end, where the next run covers them. */
function printGroups(
  front: v128,
  back: v128,
  frontStride: v128,
  backStride: v128,
  shape0: i32,
  shape1: i32,
  shape2: i32,
  shape3: i32,
  length: i32,
): void {
  // Where each lane's text starts within a group.
  let at1 = lengthFor(shape0);
  let at2 = at1 + lengthFor(shape1);
  let at3 = at2 + lengthFor(shape2);
  const group = at3 + lengthFor(shape3);
  // The last length mod 4 cells take 0, at1, at2 or at3 bytes. A shift, which counts mod 32, picks without a branch.
  const lastBytes = (((at1 << 8) | (at2 << 16) | (at3 << 24)) >> (8 * length)) & 0xff;
  const bytes = (length >> 2) * group + lastBytes;

  if (kind === COUNT) {
    moveTo(out + bytes);
    return;
  }

  const end = out + bytes;
  let to = out;
  const hasCellOver16Bytes = ((at1 - 1) | (at2 - at1 - 1) | (at3 - at2 - 1) | (group - at3 - 1)) >= 16;
  if (hasCellOver16Bytes) {
    // What a long cell's one store does not cover is padding, or its separator.
    memory.fill(to, u8(separator), bytes);
    const lead = leadFor(shape0);
    to += lead;
    at1 += leadFor(shape1) - lead;
    at2 += leadFor(shape2) - lead;
    at3 += leadFor(shape3) - lead;
  }
  const start = to;
  moveTo(end);

  frontStride = outward(frontStride, front);
  backStride = outward(backStride, back);
  front = f64x2.abs(front);
  back = f64x2.abs(back);
  const template0 = templateFor(shape0);
  const template1 = templateFor(shape1);
  const template2 = templateFor(shape2);
  const template3 = templateFor(shape3);
  const tens = i8x16.splat(10);

  const hasAtMostEightDigits = ((shape0 | shape1 | shape2 | shape3) & 8) === 0;
  if (hasAtMostEightDigits) {
    const swizzle0 = swizzleFor(shape0, FIRST);
    const swizzle1 = swizzleFor(shape1, SECOND);
    const swizzle2 = swizzleFor(shape2, FIRST);
    const swizzle3 = swizzleFor(shape3, SECOND);
    front = biasedDigits(front);
    back = biasedDigits(back);
    if (length > 4) {
      frontStride = strideDigits(frontStride);
      backStride = strideDigits(backStride);
    }
    for (; to < end; to += group) {
      storeCell(to, front, swizzle0, template0);
      storeCell(to + at1, front, swizzle1, template1);
      storeCell(to + at2, back, swizzle2, template2);
      storeCell(to + at3, back, swizzle3, template3);
      front = restoreBias(i64x2.add(front, frontStride), tens);
      back = restoreBias(i64x2.add(back, backStride), tens);
    }
    return;
  }

  // A longer cell is two groups of eight digits. The high group's stride includes a carry from the low group, which is
  // taken back at each step that has none.
  const swizzle0 = swizzleFor(shape0, ZIPPED);
  const swizzle1 = swizzleFor(shape1, ZIPPED);
  const swizzle2 = swizzleFor(shape2, ZIPPED);
  const swizzle3 = swizzleFor(shape3, ZIPPED);
  let frontHigh = biasedDigits(highGroup(front));
  let backHigh = biasedDigits(highGroup(back));
  let frontHighStride = frontStride;
  let backHighStride = backStride;
  front = biasedDigits(lowGroup(front));
  back = biasedDigits(lowGroup(back));
  if (length > 4) {
    frontHighStride = i64x2.add(strideDigits(highGroup(frontStride)), i64x2.splat(1));
    backHighStride = i64x2.add(strideDigits(highGroup(backStride)), i64x2.splat(1));
    frontStride = spreadDigits(lowGroup(frontStride));
    backStride = spreadDigits(lowGroup(backStride));
  }
  for (; to < end; to += group) {
    storeCell(to, i32x4.shuffle(front, frontHigh, 0, 4, 1, 5), swizzle0, template0);
    storeCell(to + at1, i32x4.shuffle(front, frontHigh, 2, 6, 3, 7), swizzle1, template1);
    storeCell(to + at2, i32x4.shuffle(back, backHigh, 0, 4, 1, 5), swizzle2, template2);
    storeCell(to + at3, i32x4.shuffle(back, backHigh, 2, 6, 3, 7), swizzle3, template3);
    const frontSum = i64x2.add(front, frontStride);
    const backSum = i64x2.add(back, backStride);
    front = restoreBias(frontSum, tens);
    back = restoreBias(backSum, tens);
    frontHigh = restoreBias(i64x2.add(frontHigh, i64x2.add(frontHighStride, noCarryOut(frontSum))), tens);
    backHigh = restoreBias(i64x2.add(backHigh, i64x2.add(backHighStride, noCarryOut(backSum))), tens);
  }
  addSigns(shape0, start, end, group);
  addSigns(shape1, start + at1, end, group);
  addSigns(shape2, start + at2, end, group);
  addSigns(shape3, start + at3, end, group);
}

function storeCell(to: usize, digits: v128, swizzle: v128, template: v128): void {
  v128.store(to, i8x16.add(i8x16.swizzle(digits, swizzle), template));
}
