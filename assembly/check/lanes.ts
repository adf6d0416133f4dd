// Turning doubles into integers by adding a large constant, which every engine does in one instruction.

/** Adding 1.5 * 2^52 to a small f64 rounds it to an integer, which then stands in the low bits. */
export const ROUNDER: f64 = 6755399441055744;
/** The same for an f32: 1.5 * 2^23. */
export const F32_ROUNDER: f32 = 12582912;

/** The low 32 bits of four 64-bit lanes. */
export function lowHalves(front: v128, back: v128): v128 {
  return i32x4.shuffle(front, back, 0, 2, 4, 6);
}

/** Four doubles, each rounded to the nearest integer, mod 2^32. */
export function rounded(front: v128, back: v128): v128 {
  const rounder = f64x2.splat(ROUNDER);
  return lowHalves(f64x2.add(front, rounder), f64x2.add(back, rounder));
}
