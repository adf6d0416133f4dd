// The cells that the kernel's bits turn away: repeats of a number that was seen before, and outliers, which are none of
// the numbers asked for.
import type { Position } from "../region.js";
import type { Settings } from "./options.js";

/** How many faults of each kind go into `problems`. */
export const FEW = 2;
/** How many go into `details`. */
const MANY = 1024;

export interface Stray extends Position {
  readonly value: number;
}

export class Strays {
  /** The most faults to find of each kind. */
  readonly most: number;
  readonly #anyNumbers: boolean;
  count = 0;
  /** How many times each repeated value appears. */
  repeats = new Map<number, number>();
  outliers: Stray[] = [];
  /** The first repeat or outlier. */
  first: Stray | undefined;
  /** Where any numbers will do, the outliers are no fault. They are kept here, and searched for repeats at the end. */
  #others: Float64Array | undefined;
  #otherCount = 0;
  #cellCount = 0;

  constructor({ anyNumbers, details }: Settings) {
    this.#anyNumbers = anyNumbers;
    this.most = details ? MANY : FEW;
  }

  clear(order: number): void {
    this.#cellCount = order * order;
    if (this.count === 0) return;
    if (this.repeats.size > 0) this.repeats = new Map();
    this.outliers = [];
    this.first = undefined;
    this.count = 0;
    this.#otherCount = 0;
  }

  release(): void {
    this.#others = undefined;
  }

  addRepeat(value: number, row: number, column: number): void {
    this.count++;
    this.first ??= { value, row, column };
    this.#countRepeat(value);
  }

  #countRepeat(value: number): void {
    const times = this.repeats.get(value);
    if (times || this.repeats.size < this.most) this.repeats.set(value, (times ?? 1) + 1);
  }

  addOutlier(value: number, row: number, column: number): void {
    this.count++;
    this.first ??= { value, row, column };
    if (this.#anyNumbers) {
      if (!this.#others || this.#others.length < this.#cellCount) this.#others = new Float64Array(this.#cellCount);
      this.#others[this.#otherCount++] = value;
    } else if (this.outliers.length < this.most) {
      this.outliers.push({ value, row, column });
    }
  }

  /** Whether the cells are the numbers asked for, once each. Call it once, after the last row. */
  isNormal(): boolean {
    if (!this.#anyNumbers) return this.count === 0;
    const sorted = this.#others?.subarray(0, this.#otherCount).sort() ?? [];
    for (let at = 1; at < sorted.length; at++) {
      if (sorted[at] === sorted[at - 1]) this.#countRepeat(sorted[at] as number);
    }
    return this.repeats.size === 0;
  }
}
