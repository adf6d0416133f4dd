// The library's colour scale, tabulated for drawing many cells.
import { type Shade, shade } from "magic-square-wasm";

const STEPS = 256;
const SHADES = Array.from({ length: STEPS }, (_, step) => shade(step / (STEPS - 1)));

/** The shades as they lie in an ImageData. */
export const PIXELS = new Uint32Array(
  Uint8Array.from(
    SHADES.flatMap(({ fill }) => `${fill}ff`.match(/\w\w/g) ?? []),
    (hex) => Number.parseInt(hex, 16),
  ).buffer,
);

export function stepOf(value: number, order: number): number {
  return (((value - 1) * (STEPS - 1)) / Math.max(order * order - 1, 1) + 0.5) | 0;
}

export function shadeOf(value: number, order: number): Shade {
  return SHADES[stepOf(value, order)] as Shade;
}
