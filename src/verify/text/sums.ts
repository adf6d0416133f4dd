// The numbers by which a line of sums under a square is known.
import { magicSum } from "../../numbers.js";
import type { Checker } from "../checker.js";
import type { Line } from "./line.js";
import { startsWithLabel } from "./prose.js";

export class Sums {
  /** Those of the rows and the columns, and the one that they should all have. */
  readonly #ofLines: Set<number>;
  readonly #ofDiagonals: number[];

  /** The checker must hold a whole square. */
  constructor(checker: Checker) {
    const { kernel, order, numbers } = checker;
    const sums = [magicSum(numbers)];
    for (let index = 0; index < order; index++) sums.push(checker.rowSum(index), checker.columnSum(index));
    this.#ofLines = new Set(sums.map(Number));
    this.#ofDiagonals = [kernel.diagonalSum(0), kernel.antiDiagonalSum(order - 1)].map(Number);
  }

  /** Whether more than half of a line's integers are among them. */
  makeUpMostOf(line: Line): boolean {
    // A line of numbers alone may be a row that a stray word has cut off, which more sums would match by chance.
    const diagonals = startsWithLabel(line) ? this.#ofDiagonals : [];
    let integers = 0;
    let matches = 0;
    for (let index = 0; index < line.width; index++) {
      const value = line.values[index] as number;
      if (!Number.isNaN(value)) integers++;
      if (this.#ofLines.has(value) || diagonals.includes(value)) matches++;
    }
    return 2 * matches > integers;
  }
}
