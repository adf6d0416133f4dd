// The square that callers hold: a checked description, from which cells are computed when they are asked for.
import { type Cells, fill, type OwnCells, toInt32Array } from "./arrays/fill.js";
import { rows, toArray } from "./arrays/rows.js";
import { integer, knownOptions } from "./common/checks.js";
import { show } from "./common/wording.js";
import { magicSum, rankOf } from "./numbers.js";
import { Encoding } from "./output/encoding.js";
import type { Output } from "./output/options.js";
import { toStream } from "./output/stream.js";
import { toText } from "./output/text.js";
import { type Plan, planSquare, type SquareOptions } from "./plan.js";
import { type Area, areaOf, type Position, REGION_OPTIONS, type Region, wholeArea } from "./region.js";
import type { Transform } from "./transforms.js";
import type { Variant } from "./variants.js";
import { theScratch } from "./wasm/scratch.js";

/** Rows and columns count from 0. */
export interface MagicSquare {
  readonly order: number;
  readonly variant: Variant;
  readonly transform: Transform;
  /** Of a `random` square: the seed that was given, or drawn. */
  readonly seed: number | undefined;
  /** The least cell, and the gap from each number to the next. */
  readonly start: number;
  readonly step: number;
  /** The greatest cell. */
  readonly last: number;
  /** The sum of every row, column and diagonal. */
  readonly magicConstant: bigint;
  /** The cells in reading order, in a buffer of their own. Every cell of the square must fit 32 bits. */
  toInt32Array(region?: Region): Int32Array<ArrayBuffer>;
  /** Up to 25,000,000 cells, which is all of order 5,000. */
  toArray(region?: Region): number[][];
  /** Writes the cells into `target` from its index 0, leaves the rest of it alone, and returns it. */
  fill<Target extends Int32Array | Float64Array>(target: Target, region?: Region): Target;
  /** A new array for each row: an Int32Array where every cell of the square fits that, else a Float64Array. */
  rows(region?: Region): IterableIterator<Int32Array<ArrayBuffer> | Float64Array<ArrayBuffer>>;
  /** One cell, in constant time. */
  at(row: number, column: number): number;
  /** Where a value stands, in constant time. */
  locate(value: number): Position;
  /** Up to 256 MiB, in any format that is text. */
  toText(output?: Output): string;
  /** The bytes of any format, computed as they are read. */
  stream(output?: Output): ReadableStream<Uint8Array<ArrayBuffer>>;
  /** Exactly how many bytes `stream` gives. It takes constant time for a whole square, and else a little for each row. */
  byteLength(output?: Output): bigint;
}

/** @internal */
export class Square implements MagicSquare {
  readonly order: number;
  readonly variant: Variant;
  readonly transform: Transform;
  readonly seed: number | undefined;
  readonly start: number;
  readonly step: number;
  readonly #plan: Plan;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.order = plan.order;
    this.variant = plan.variant;
    this.transform = plan.transform;
    this.seed = plan.seeded?.seed;
    this.start = plan.numbers.start;
    this.step = plan.numbers.step;
  }

  static planOf(square: MagicSquare): Plan {
    if (square instanceof Square) return square.#plan;
    throw new TypeError(`the square must come from magicSquare(), not be ${show(square)}`);
  }

  /**
   * Private fields cannot be read through a proxy. Vue wraps in one, and Pinia's `$patch` merges, only what seems to be a
   * plain object. Freezing the square would stop the first alone, and would slow its making.
   */
  get [Symbol.toStringTag](): string {
    return "MagicSquare";
  }

  get last(): number {
    return this.#plan.numbers.last;
  }

  get magicConstant(): bigint {
    return magicSum(this.#plan.numbers);
  }

  #area(region?: Region): Area {
    return region === undefined ? wholeArea(this.#plan) : areaOf(this.#plan, knownOptions(region, REGION_OPTIONS));
  }

  toInt32Array(region?: Region): Int32Array<ArrayBuffer> {
    return toInt32Array(this.#area(region));
  }

  toArray(region?: Region): number[][] {
    return toArray(this.#area(region));
  }

  fill<Target extends Cells>(target: Target, region?: Region): Target {
    fill(this.#area(region), target);
    return target;
  }

  rows(region?: Region): IterableIterator<OwnCells> {
    return rows(this.#area(region));
  }

  at(row: number, column: number): number {
    const { order } = this.#plan;
    integer("row", row, 0, order - 1);
    integer("column", column, 0, order - 1);
    const scratch = theScratch();
    return scratch.choose(this.#plan).cellAt(scratch.address, row, column);
  }

  locate(value: number): Position {
    const { order, numbers } = this.#plan;
    const rank = rankOf(numbers, value);
    const index = theScratch().choose(this.#plan).indexOfRank(rank);
    const column = index % order;
    return { row: (index - column) / order, column };
  }

  toText(output: Output = {}): string {
    return toText(new Encoding(this.#plan, output));
  }

  stream(output: Output = {}): ReadableStream<Uint8Array<ArrayBuffer>> {
    return toStream(new Encoding(this.#plan, output));
  }

  byteLength(output: Output = {}): bigint {
    return new Encoding(this.#plan, output).piece.length();
  }
}

/** Describes the magic square of an order from 1 to 94,906,265, except 2. It computes no cell yet. */
export function magicSquare(order: number, options: SquareOptions = {}): MagicSquare {
  return new Square(planSquare(order, options));
}
