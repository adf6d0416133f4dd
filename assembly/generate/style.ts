// How text is laid out: what stands around a row, and the shape of a cell for each sign and number of digits.
import { BIAS } from "./decimal";
import { moveTo, out } from "./destination";

const MAX_DIGITS = 16;
/** A shape's number is its digits less one, plus this for a minus sign. */
export const NEGATIVE = MAX_DIGITS;
/** The one shape that outgrows a store. Its sign is left to be written apart. */
export const LONGEST = NEGATIVE + MAX_DIGITS - 1;
const SHAPE_BYTES = 80;
const SHAPES: usize = memory.data(SHAPE_BYTES * 2 * MAX_DIGITS, 16);

// A shape is a record with these offsets. It starts with a swizzle for each way in which a cell's digits can lie in a
// vector. Up to eight digits lie in its first half or in its second. Sixteen digits lie in both, with the low and the
// high group zipped four digits at a time, because that shuffle is one instruction on Arm and x86 alike.
export const FIRST: usize = 0;
export const SECOND: usize = 16;
export const ZIPPED: usize = 32;
const TEMPLATE: usize = 48;
const LENGTH: usize = 64;
const LEAD: usize = 68;

const MINUS: i8 = 0x2d;
/** Added to a biased digit, this makes its ASCII. */
const TO_ASCII: i8 = i8(0x130 - BIAS);

export let separator: i32 = 0;
let width: i32 = 0;
let rowStart: u32 = 0;
let rowEnd: u32 = 0;

export function setStyle(newSeparator: i32, newWidth: i32, newRowStart: u32, newRowEnd: u32): void {
  rowStart = newRowStart;
  rowEnd = newRowEnd;
  if (newSeparator === separator && newWidth === width) return;
  separator = newSeparator;
  width = newWidth;
  for (let shape = 0; shape <= LONGEST; shape++) describeShape(shape);
}

function describeShape(shape: i32): void {
  const digits = (shape % NEGATIVE) + 1;
  const isNegative = shape >= NEGATIVE;
  const characters = width ? width : digits + i32(isNegative);
  // For each byte of the store, this is the place of its digit: 2, 1, 0, -1, -2 … for three characters.
  const firstPlace = i8x16.splat(i8(min(characters, 16) - 1));
  const places = i8x16.sub(firstPlace, i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
  const zippedPlaces = i8x16.swizzle(i8x16(0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15), places);
  const isNoDigit = i8x16.ge_u(places, i8x16.splat(i8(digits)));
  const isSign = isNegative ? i8x16.eq(places, i8x16.splat(i8(digits))) : i8x16.splat(0);
  const otherBytes = v128.bitselect(i8x16.splat(MINUS), i8x16.splat(i8(separator)), isSign);
  const record = recordOf(shape);
  // A swizzle gives zero for an index of all ones.
  v128.store(record, v128.or(places, isNoDigit), FIRST);
  v128.store(record, v128.or(v128.or(places, i8x16.splat(8)), isNoDigit), SECOND);
  v128.store(record, v128.or(zippedPlaces, isNoDigit), ZIPPED);
  v128.store(record, v128.bitselect(otherBytes, i8x16.splat(TO_ASCII), isNoDigit), TEMPLATE);
  store<i32>(record, characters + i32(width === 0), LENGTH);
  store<i32>(record, max(characters - 16, 0), LEAD);
}

function recordOf(shape: i32): usize {
  return SHAPES + usize(shape * SHAPE_BYTES);
}

/** Puts a cell's digits in reading order and zeroes the other bytes. */
export function swizzleFor(shape: i32, layout: usize): v128 {
  return v128.load(recordOf(shape) + layout);
}

/** Added after that, it makes biased digits ASCII, and every other byte the sign or the separator. */
export function templateFor(shape: i32): v128 {
  return v128.load(recordOf(shape), TEMPLATE);
}

export function lengthFor(shape: i32): i32 {
  return load<i32>(recordOf(shape), LENGTH);
}

/** One store covers 16 bytes of a cell. A wider cell has this many before them. */
export function leadFor(shape: i32): i32 {
  return load<i32>(recordOf(shape), LEAD);
}

/** Writes up to four characters, the first of which is in the low byte. */
function append(to: usize, characters: u32): void {
  store<u32>(to, characters);
  const bytes = (32 - clz(characters) + 7) >> 3;
  moveTo(to + bytes);
}

export function startRow(): void {
  append(out, rowStart);
}

/** Unless cells are padded, the row's end replaces the last one's separator. */
export function endRow(): void {
  append(out - usize(width === 0), rowEnd);
}
