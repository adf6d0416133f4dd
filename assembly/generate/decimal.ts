// Decimal arithmetic in 64-bit lanes: eight digits, one a byte, units first.
//
// A running value carries a bias of 0xF6 in every byte, so that 9 + 1 overflows the byte and an ordinary
// i64x2.add carries from digit to digit. A byte that carried has lost its bias, and gets it back by subtracting 10.
//
//   units  tens
//    FF     F7      19, biased
//  + 03     00       3
//  = 02     F8      the units carried
//    F8     F8      22, biased again

export const BIAS: i32 = 0xf6;
const GROUP: f64 = 1e8;

const POWERS_OF_TEN: usize = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
]);

export function powerOfTen(exponent: i32): f64 {
  return load<f64>(POWERS_OF_TEN + (usize(exponent) << 3));
}

/** The number of digits of an integer from 0 to below 10^16. */
export function digitCount(value: f64): i32 {
  value = max(value, 1);
  const bits = i32(reinterpret<i64>(value) >> 52) - 1022; // The exponent tells how many bits the integer has.
  const atLeast = (bits * 1233) >> 12; // 1233 / 4096 is just under log10(2).
  return atLeast + i32(value >= powerOfTen(atLeast));
}

/** Two f64 integers divided by 10^8 and rounded down. */
export function highGroup(pair: v128): v128 {
  return f64x2.floor(f64x2.div(pair, f64x2.splat(GROUP)));
}

/** What that division leaves. */
export function lowGroup(pair: v128): v128 {
  return f64x2.sub(pair, f64x2.mul(highGroup(pair), f64x2.splat(GROUP)));
}

/** The digits that add a stride between -10^8 and 10^8: for a negative one, its ten's complement. */
export function strideDigits(pair: v128): v128 {
  return spreadDigits(f64x2.add(pair, v128.and(f64x2.splat(GROUP), f64x2.lt(pair, f64x2.splat(0)))));
}

/**
 * Splits two f64 integers below 10^8 into fours, then twos, then single digits. Each step divides by multiplying, as in
 * x * 5243 >> 19 for x / 100, and then moves the quotient into the upper half of its lane.
 */
export function spreadDigits(pair: v128): v128 {
  const upper = f64x2.floor(f64x2.mul(f64x2.add(pair, f64x2.splat(0.5)), f64x2.splat(1e-4)));
  const packed = f64x2.add(pair, f64x2.mul(upper, f64x2.splat(4294967296 - 1e4)));
  const unit = f64x2.splat(4503599627370496); // Adding 2^52 leaves the integer in the low bits.
  const fours = v128.xor(f64x2.add(packed, unit), unit);
  const hundreds = i32x4.shr_u(i32x4.mul(fours, i32x4.splat(5243)), 19);
  const twos = i32x4.add(fours, i32x4.mul(hundreds, i32x4.splat(65536 - 100)));
  const tens = i16x8.shr_u(i16x8.mul(twos, i16x8.splat(103)), 10);
  return i16x8.add(twos, i16x8.mul(tens, i16x8.splat(256 - 10)));
}

export function biasedDigits(pair: v128): v128 {
  return i8x16.add(spreadDigits(pair), i8x16.splat(i8(BIAS)));
}

/** Gives the bytes of a sum that carried their bias back. `tens` is 10 in every byte. */
export function restoreBias(sum: v128, tens: v128): v128 {
  return i8x16.max_u(sum, i8x16.sub(sum, tens));
}

/** -1 in the lanes of a sum whose top digit kept its bias, which is to say did not carry out; else 0. */
export function noCarryOut(sum: v128): v128 {
  return i64x2.shr_s(sum, 63);
}
