// From what the caller asks for to what the kernel needs.
import { integer, knownOptions, oneOf } from "./common/checks.js";
import { checkNumberOptions, type NumberOptions, type Numbers, numbersOf } from "./numbers.js";
import { SYMMETRIES, type Symmetry, type Transform, transforms } from "./transforms.js";
import { type Construction, VARIANTS, type Variant, type VariantRow, variants } from "./variants.js";

/** The last order whose n² is an exact JavaScript integer. */
export const MAX_ORDER = 94_906_265;
const MAX_SEED = 2 ** 32 - 1;

export interface SquareOptions extends NumberOptions {
  /** By default `luoshu` for odd orders and `classic` for even ones. */
  readonly variant?: Variant | undefined;
  /** `none` by default. */
  readonly transform?: Transform | undefined;
  /** From 0 to 2³² − 1: chooses the square of the variant `random`, which it implies. If it is left out, one is drawn. */
  readonly seed?: number | undefined;
}

const SQUARE_OPTIONS = ["variant", "transform", "seed", "start", "step", "sum"];

/** @internal What decides the cells of a random square. */
export interface Seeded {
  readonly order: number;
  readonly seed: number;
}

/** @internal A checked description of a square. It is plain data, and can be sent to another thread. */
export interface Plan {
  readonly order: number;
  readonly variant: Variant;
  readonly transform: Transform;
  readonly construction: Construction;
  readonly symmetry: Symmetry;
  readonly numbers: Numbers;
  readonly seeded: Seeded | undefined;
}

/** @internal The checks that need no order. */
export function checkSquareOptions(options: SquareOptions): void {
  const { variant, transform, seed } = knownOptions(options, SQUARE_OPTIONS);
  if (transform !== undefined) oneOf("transform", transform, transforms);
  if (variant !== undefined) oneOf("variant", variant, variants);
  checkNumberOptions(options);
  if (seed === undefined) return;
  integer("seed", seed, 0, MAX_SEED);
  if (variant !== undefined && variant !== "random") {
    throw new RangeError(`seed goes with the variant random, not ${variant}`);
  }
}

function defaultVariant(order: number, { seed }: SquareOptions): Variant {
  if (seed !== undefined) return "random";
  return order % 2 === 1 ? "luoshu" : "classic";
}

function drawSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** @internal */
export function planSquare(order: number, options: SquareOptions): Plan {
  integer("order", order, 1, MAX_ORDER);
  if (order === 2) throw new RangeError("no magic square of order 2 exists: use 1, or 3 and above");
  checkSquareOptions(options);
  const { variant = defaultVariant(order, options), transform = "none" } = options;
  const row: VariantRow = VARIANTS[variant];
  const construction = row.construction(order);
  if (!construction) {
    throw new RangeError(
      row.hasEveryPossibleOrder
        ? `no ${variant} square of order ${order} exists: the order must be ${row.orders}`
        : `${variant} needs ${row.orders}, not ${order}: use the variant classic`,
    );
  }
  const turn: Symmetry = SYMMETRIES[transform];
  const symmetry = row.isUpsideDown ? { swaps: turn.swaps, flipsI: !turn.flipsI, flipsJ: turn.flipsJ } : turn;
  const seeded = variant === "random" ? { order, seed: options.seed ?? drawSeed() } : undefined;
  return { order, variant, transform, construction, symmetry, numbers: numbersOf(order, options), seeded };
}
