// The colour scale of pictures: light for small values, dark for large, and readable without colour vision.
import { show } from "../common/wording.js";

export interface Shade {
  /** The cell's colour, as #rrggbb. */
  readonly fill: string;
  /** Black or white, whichever stands out more on it: a contrast of at least 4.5 to 1. */
  readonly ink: string;
}

type Rgb = readonly [red: number, green: number, blue: number];

const STOPS: readonly Rgb[] = [
  [253, 243, 208],
  [168, 218, 181],
  [66, 170, 178],
  [38, 104, 160],
  [35, 42, 99],
];

/** Where black and white have equal contrast, by the WCAG formula. */
const MIDDLE_LUMINANCE = 0.179;

function luminance([red, green, blue]: Rgb): number {
  const linear = (channel: number): number => ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The colours that `svg` gives a cell whose value is `fraction` of the way from the least cell to the largest. */
export function shade(fraction: number): Shade {
  if (typeof fraction !== "number" || !(fraction >= 0 && fraction <= 1)) {
    const Problem = typeof fraction === "number" ? RangeError : TypeError;
    throw new Problem(`fraction must be a number from 0 to 1, not ${show(fraction)}`);
  }
  const position = fraction * (STOPS.length - 1);
  const from = STOPS[Math.floor(position)] as Rgb;
  const to = STOPS[Math.ceil(position)] as Rgb;
  const mix = (channel: 0 | 1 | 2): number =>
    Math.round(from[channel] + (to[channel] - from[channel]) * (position % 1));
  const colour: Rgb = [mix(0), mix(1), mix(2)];
  return {
    fill: `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`,
    ink: luminance(colour) > MIDDLE_LUMINANCE ? "#000000" : "#ffffff",
  };
}
