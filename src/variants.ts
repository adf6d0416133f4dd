// The table of variants.
import type { instantiate } from "../build/generate.js";
import { namesOf } from "./common/checks.js";

/** @internal */
type KernelConstant = Extract<keyof Awaited<ReturnType<typeof instantiate>>, Uppercase<string>>;
/** @internal The names in assembly/generate/constructions/index.ts, as the kernel's compiler reports them. */
export type Construction = Exclude<KernelConstant, "FREE" | "BLOCK">;

/** @internal */
export interface VariantRow {
  readonly about: string;
  /** The orders that it has, in words. */
  readonly orders: string;
  /** Which construction makes this order, or false if the variant does not have it. */
  construction(order: number): Construction | false;
  readonly isUpsideDown?: boolean;
  /** Whether no method at all could give such a square at the other orders. */
  readonly hasEveryPossibleOrder?: boolean;
}

export const VARIANTS = {
  luoshu: {
    about: "the Siamese walk, upside down",
    orders: "an odd order",
    construction: (n) => n % 2 === 1 && "SIAMESE",
    isUpsideDown: true,
  },
  classic: {
    about: "magic(n) of MATLAB",
    orders: "any order",
    construction(n) {
      if (n % 2 === 1) return "SIAMESE";
      return n % 4 === 0 ? "DOUBLY_EVEN" : "SINGLY_EVEN";
    },
  },
  pandiagonal: {
    about: "magic on broken diagonals",
    orders: "1, odd from 5, or a multiple of 4",
    construction(n) {
      if (n % 2 === 1) return n !== 3 && "PANDIAGONAL_ODD";
      return n % 4 === 0 && "PANDIAGONAL_EVEN";
    },
    hasEveryPossibleOrder: true,
  },
  lozenge: { about: "Conway's lozenge", orders: "an odd order", construction: (n) => n % 2 === 1 && "LOZENGE" },
  lux: { about: "Conway's LUX method", orders: "order 6, 10, 14 …", construction: (n) => n % 4 === 2 && "LUX" },
  random: {
    about: "no pattern, chosen by the seed",
    orders: "an order up to 3,000",
    construction: (n) => n <= 3000 && "STORED",
  },
} satisfies Record<string, VariantRow>;

export type Variant = keyof typeof VARIANTS;

export const variants: readonly Variant[] = namesOf(VARIANTS);
