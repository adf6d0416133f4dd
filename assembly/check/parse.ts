// The fast part of reading text: finding where a row ends, and parsing rows of integers in their commonest spellings.
// Whatever `parseRow` declines, TypeScript reads or explains.
import { MAX_DIGITS, MAX_ORDER, PARSED } from "./memory-map";

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const SEMICOLON = 0x3b;
/** The two bytes "e+". */
const E_PLUS = 0x2b65;
const ZEROS: u64 = 0x3030303030303030;
const DECLINED = -1;

/** All ones in each of 16 bytes that is a line end, a bracket of any shape, or `other`. */
function marksAt(at: usize, other: v128): v128 {
  const bytes = v128.load(at);
  // In ASCII, one bit tells [ ] from { }, and another tells ( from ).
  const asBraces = v128.or(bytes, i8x16.splat(0x20));
  const braces = v128.or(i8x16.eq(asBraces, i8x16.splat(0x7b)), i8x16.eq(asBraces, i8x16.splat(0x7d)));
  const parentheses = i8x16.eq(v128.or(bytes, i8x16.splat(1)), i8x16.splat(0x29));
  return v128.or(v128.or(lineEndsIn(bytes), i8x16.eq(bytes, other)), v128.or(braces, parentheses));
}

function lineEndsIn(bytes: v128): v128 {
  return v128.or(i8x16.eq(bytes, i8x16.splat(i8(LINE_FEED))), i8x16.eq(bytes, i8x16.splat(i8(RETURN))));
}

/** The address of the first line end, bracket or (if asked for) semicolon in [from, end), or else `end`. */
export function findMark(from: usize, end: usize, semicolons: bool): usize {
  const other = i8x16.splat(i8(semicolons ? SEMICOLON : LINE_FEED));
  do {
    const front = v128.or(marksAt(from, other), marksAt(from + 16, other));
    const back = v128.or(marksAt(from + 32, other), marksAt(from + 48, other));
    if (v128.any_true(v128.or(front, back))) break;
    from += 64;
  } while (from < end);
  for (; from < end; from += 16) {
    const marks = marksAt(from, other);
    if (v128.any_true(marks)) return min(from + ctz(i8x16.bitmask(marks)), end);
  }
  return end;
}

/** The address of the first line end in [from, end), or else `end`. It is several times as fast as `findMark`. */
export function findLineEnd(from: usize, end: usize): usize {
  for (; from < end; from += 64) {
    const front = i8x16.min_u(v128.load(from), v128.load(from, 16));
    const back = i8x16.min_u(v128.load(from, 32), v128.load(from, 48));
    if (!v128.any_true(i8x16.le_u(i8x16.min_u(front, back), i8x16.splat(i8(RETURN))))) continue;
    for (let at = from; at < from + 64; at += 16) {
      const lineEnds = lineEndsIn(v128.load(at));
      if (v128.any_true(lineEnds)) return min(at + ctz(i8x16.bitmask(lineEnds)), end);
    }
  }
  return end;
}

/** How many of eight bytes, with "0" taken from each, are digits before the first that is not. */
function leadingDigits(word: u64): u32 {
  return u32(ctz(((word + 0x7676767676767676) | word) & 0x8080808080808080)) >> 3;
}

/** The value of the first `count` (1 to 8) of those digits. They are joined into twos, then fours, then one number. */
function valueOfDigits(word: u64, count: u32): u64 {
  const twos = (((word << (64 - 8 * count)) * (1 + (10 << 8))) >> 8) & 0x00ff00ff00ff00ff;
  const fours = ((twos * (1 + (100 << 16))) >> 16) & 0x0000ffff0000ffff;
  return (fours * (1 + (u64(10000) << 32))) >> 32;
}

/** The digit's value, or 10 or more if the byte is no digit. */
function digitAt(at: usize): u32 {
  return u32(load<u8>(at)) - ZERO;
}

function skipDigits(at: usize): usize {
  while (digitAt(at) < 10) at++;
  return at;
}

function skipBlanks(at: usize, end: usize): usize {
  for (; at < end; at++) {
    const byte = load<u8>(at);
    if (byte !== SPACE && byte !== LINE_FEED && byte !== RETURN) break;
  }
  return at;
}

/** A bit for each of 16 bytes that is no digit. */
function otherThanDigits(at: usize): u64 {
  return u64(i8x16.bitmask(i8x16.gt_u(i8x16.sub(v128.load(at), i8x16.splat(i8(ZERO))), i8x16.splat(9))));
}

/** The same for 64 bytes. */
function stopsAt(at: usize): u64 {
  const front = otherThanDigits(at) | (otherThanDigits(at + 16) << 16);
  return front | (otherThanDigits(at + 32) << 32) | (otherThanDigits(at + 48) << 48);
}

// What is known of the row that was parsed last.
let bareCells: i32 = 0;
let margin: i32 = 0;
let points: i32 = 0;

/** How many empty cells stood before the row's first number. */
export function parsedMargin(): i32 {
  return margin;
}

/** How many of its cells had a decimal point. */
export function parsedPoints(): i32 {
  return points;
}

/**
 * Reads cells for as long as each is bare digits and a separator, and returns where that ends. The ends of all the cells
 * in 64 bytes are found at once, so that no cell waits for the length of the one before.
 */
function parseBareCells(at: usize, end: usize, separator: u32): usize {
  let to = PARSED;
  let block = at;
  let nextStops = stopsAt(block);
  do {
    let stops = nextStops;
    nextStops = stopsAt(block + 64); // These take a while to arrive, so they are asked for a block ahead.
    if (end - block < 64) stops &= (u64(1) << (end - block)) - 1;
    if (stops === 0) break;
    do {
      const stop = block + usize(ctz(stops));
      const digits = u32(stop - at);
      if (u32(load<u8>(stop)) !== separator) break;
      // Shifts count mod 64, so of more than eight digits this takes those before the last eight.
      let value = valueOfDigits(load<u64>(at) ^ ZEROS, digits);
      if (digits - 1 >= 8) {
        if (digits - 1 >= u32(MAX_DIGITS)) break;
        value = value * 100_000_000 + valueOfDigits(load<u64>(stop - 8) ^ ZEROS, 8);
      }
      store<f64>(to, f64(i64(value)));
      to += 8;
      at = stop + 1;
      stops &= stops - 1;
    } while (stops);
    if (stops) break;
    block += 64;
  } while (block < end && to < PARSED + (MAX_ORDER - 32) * 8);
  bareCells = i32((to - PARSED) >> 3);
  return at;
}

/**
 * Reads the integers in [at, end) into PARSED. Returns how many there are, or -1 if the text is anything else.
 * The byte at `end` must not be a digit.
 */
export function parseRow(at: usize, end: usize, separator: u32): i32 {
  margin = 0;
  points = 0;
  for (at = skipBlanks(at, end); at < end && u32(load<u8>(at)) === separator; at = skipBlanks(at + 1, end)) margin++;
  at = parseBareCells(at, end, separator);
  let count = bareCells;
  while (at < end) {
    let word = load<u64>(at) ^ ZEROS;
    let digits = leadingDigits(word);
    let sign: i64 = 1;
    let isQuoted = false;
    if (digits === 0) {
      at = skipBlanks(at, end);
      if (at === end) break;
      if (u32(load<u8>(at)) === separator) return hasOnlyEmptyCells(at, end, separator) ? count : DECLINED;
      isQuoted = load<u8>(at) === QUOTE;
      at += usize(isQuoted);
      if (load<u8>(at) === MINUS) {
        sign = -1;
        at++;
      }
      word = load<u64>(at) ^ ZEROS;
      digits = leadingDigits(word);
      if (digits === 0) return DECLINED;
    }
    let value = valueOfDigits(word, digits);
    at += digits;
    let next = u32(load<u8>(at));
    for (; next - ZERO < 10; next = load<u8>(++at)) {
      value = value * 10 + (next - ZERO);
      digits++;
    }
    if (next === POINT) {
      // Floats are saved as 17.0 or 1.700e+01. The exponent moves digits before the point, and the rest must be 0.
      let fraction = at + 1;
      const fractionEnd = skipDigits(fraction);
      at = fractionEnd;
      const hasExponent = (load<u16>(at) | 0x20) === E_PLUS && skipDigits(at + 2) === at + 4;
      if (hasExponent) {
        for (let shifts = 10 * digitAt(at + 2) + digitAt(at + 3); shifts > 0; shifts--, digits++) {
          value = value * 10 + (fraction < fractionEnd ? digitAt(fraction++) : 0);
        }
        at += 4;
      } else if (digits <= 3 && fractionEnd - fraction === 3) {
        return DECLINED; // The point in 1.000 may set thousands apart.
      }
      for (; fraction < fractionEnd; fraction++) if (digitAt(fraction) !== 0) return DECLINED;
      next = load<u8>(at);
      points++;
    }
    if (isQuoted) {
      if (next !== QUOTE) return DECLINED;
      next = load<u8>(++at);
    }
    if (digits > u32(MAX_DIGITS) || count > MAX_ORDER) return DECLINED;
    store<f64>(PARSED + (usize(count++) << 3), f64(sign * i64(value)));
    if (next !== separator) {
      at = skipBlanks(at, end);
      if (at < end && u32(load<u8>(at)) !== separator) return DECLINED;
    }
    at++;
  }
  return count;
}

function hasOnlyEmptyCells(at: usize, end: usize, separator: u32): bool {
  while (at < end && u32(load<u8>(at)) === separator) at++;
  return at === end;
}
