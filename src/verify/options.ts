// What a check can be asked for.
import { integer, knownOptions, optionalBoolean } from "../common/checks.js";
import { checkNumberOptions, type NumberOptions } from "../numbers.js";

/** The options are checked before the kernel is loaded, so they cannot ask it for this limit. */
const LARGEST_MAX_ORDER = 100_000;
/** @internal Any numbers are kept and sorted, at eight bytes each. */
export const MAX_ANY_NUMBERS_ORDER = 3000;

/** `start`, `step` and `sum` say which numbers the cells should be, as they do for `magicSquare`. */
export interface CheckOptions extends NumberOptions {
  /** The cells may be any numbers, as long as none repeats. Up to order 3,000. */
  readonly anyNumbers?: boolean | undefined;
  /** Adds `details` to the report. */
  readonly details?: boolean | undefined;
  /** A square of a larger order is refused before memory is taken for it. From 1 to 100,000, which is the default. */
  readonly maxOrder?: number | undefined;
}

export interface Settings extends NumberOptions {
  readonly anyNumbers: boolean;
  readonly details: boolean;
  readonly maxOrder: number;
}

/** What a file holds: one square, squares one after another, or a square on each row. */
export type Mode = "one" | "many" | "flat";

/** `others` names the further options that the caller takes. */
export function checkOptions(options: CheckOptions, ...others: string[]): Settings {
  const names = ["start", "step", "sum", "anyNumbers", "details", "maxOrder", ...others];
  const { start, step, sum, maxOrder = LARGEST_MAX_ORDER } = knownOptions(options, names);
  checkNumberOptions(options);
  const anyNumbers = optionalBoolean("anyNumbers", options.anyNumbers);
  if (anyNumbers && (start ?? step ?? sum) !== undefined) {
    throw new RangeError("any numbers have no start, step or sum: ask for one or the other");
  }
  const details = optionalBoolean("details", options.details);
  return { start, step, sum, anyNumbers, details, maxOrder: integer("maxOrder", maxOrder, 1, LARGEST_MAX_ORDER) };
}
