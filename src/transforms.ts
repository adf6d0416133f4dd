// The eight ways to turn or mirror a square.
import { namesOf } from "./common/checks.js";

/** The cell at (row, column) is the construction's at (i, j). The two are first swapped, and then flipped. */
export interface Symmetry {
  readonly swaps: boolean;
  readonly flipsI: boolean;
  readonly flipsJ: boolean;
}

export const SYMMETRIES = {
  none: { swaps: false, flipsI: false, flipsJ: false },
  "flip-horizontal": { swaps: false, flipsI: false, flipsJ: true },
  "flip-vertical": { swaps: false, flipsI: true, flipsJ: false },
  "rotate-right": { swaps: true, flipsI: true, flipsJ: false },
  "rotate-180": { swaps: false, flipsI: true, flipsJ: true },
  "rotate-left": { swaps: true, flipsI: false, flipsJ: true },
  transpose: { swaps: true, flipsI: false, flipsJ: false },
  "anti-transpose": { swaps: true, flipsI: true, flipsJ: true },
} satisfies Record<string, Symmetry>;

export type Transform = keyof typeof SYMMETRIES;

export const transforms: readonly Transform[] = namesOf(SYMMETRIES);
