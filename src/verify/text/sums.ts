// The numbers by which a line of sums under a square is known.
import { magicSum } from "../../numbers.js";
import type { Checker } from "../checker.js";
import { MIN_FLAT_ORDER } from "../flat.js";
import type { Line } from "./line.js";
import { startsWithLabel } from "./prose.js";

/** V8 hashes a small integer or a string of digits with no seed, so a file could put all its sums in one bucket. */
function keyOf(sum: number): string {
  return `${sum},`;
}

/** The most cells with a digit that a line has after one label. A label ends in a colon, and may hold digits itself. */
function mostNumbersTogether({ written, width }: Line): number {
  if (!written) return width;
  let most = 0;
  let count = 0;
  for (const cell of written.cells) {
    if (cell.endsWith(":")) count = 0;
    else if (/\d/.test(cell)) most = Math.max(most, ++count);
  }
  return most;
}

export class Sums {
  /** Those of the rows and the columns, and the one that they should all have. */
  readonly #ofLines: Set<string>;
  readonly #ofDiagonals: number[];
  /** A line with this many numbers could be another square, whose cells happen to be sums of this one. */
  readonly #cellsOfSquare: number;

  /** The checker must hold a whole square. */
  constructor(checker: Checker) {
    const { kernel, order, numbers } = checker;
    const sums = [magicSum(numbers)];
    for (let index = 0; index < order; index++) sums.push(checker.rowSum(index), checker.columnSum(index));
    this.#ofLines = new Set(sums.map(Number).map(keyOf));
    this.#ofDiagonals = [kernel.diagonalSum(0), kernel.antiDiagonalSum(order - 1)].map(Number);
    this.#cellsOfSquare = Math.max(order, MIN_FLAT_ORDER) ** 2;
  }

  /**
   * Whether more than half of a line's integers are among them. It is false where the numbers after one label are enough
   * for a square of this order or larger, but a smaller square passes.
   */
  makeUpMostOf(line: Line): boolean {
    if (mostNumbersTogether(line) >= this.#cellsOfSquare) return false;
    // A line of numbers alone may be a row that a stray word has cut off, which more sums would match by chance.
    const diagonals = startsWithLabel(line) ? this.#ofDiagonals : [];
    let integers = 0;
    let matches = 0;
    for (let index = 0; index < line.width; index++) {
      const value = line.values[index] as number;
      if (Number.isNaN(value)) continue;
      integers++;
      if (this.#ofLines.has(keyOf(value)) || diagonals.includes(value)) matches++;
    }
    return 2 * matches > integers;
  }
}
