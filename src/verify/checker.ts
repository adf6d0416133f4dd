// One check in progress: a kernel instance that takes squares row by row.
import { grouped, typeName } from "../common/wording.js";
import { type Numbers, numbersOf } from "../numbers.js";
import type { Position } from "../region.js";
import { type CheckKernel, instantiateChecker } from "../wasm/load.js";
import { type Place, ReadError } from "./error.js";
import { MAX_ANY_NUMBERS_ORDER, type Settings } from "./options.js";
import { Strays } from "./strays.js";

/** Room for the kernel's fixed areas, and for the sums and bits of orders up to about 3,000. */
const START_PAGES = 470;

/** The part of the checker that a reader of files works in. */
export interface Workspace {
  readonly kernel: CheckKernel;
  /** The input that is waiting to be read. */
  readonly bytes: Uint8Array;
  /** The cells that were parsed last. `addRow` takes them from here without a copy. */
  readonly parsed: Float64Array;
}

let spare: Checker | undefined;

export class Checker implements Workspace {
  readonly kernel: CheckKernel;
  readonly #memory: WebAssembly.Memory;
  readonly #maxKernelOrder: number;
  readonly #maxKeptOrder: number;
  readonly #maxDigits: number;
  readonly #parsedAddress: number;
  readonly #floatRowAddress: number;
  #hasGrown = false;

  // Views of the kernel's memory. `begin` replaces them when that grows.
  bytes!: Uint8Array;
  parsed!: Float64Array;
  #floatRow!: Float64Array;
  #narrowRow!: Int32Array;
  #strayColumns!: Int32Array;

  // What was asked for, and what that means at the present order.
  settings!: Settings;
  numbers!: Numbers;
  #largestCell = 0;
  #areNumbersNarrow = false;

  // The square so far.
  order = 0;
  rowsAdded = 0;
  /** Whether the rows that are added are the square's columns, as in a Fortran array. */
  isTransposed = false;
  strays!: Strays;

  /** Memories are slow to make and browsers allow few, so one that stayed small serves the next check. */
  static take(settings: Settings): Checker {
    const checker = spare ?? new Checker();
    spare = undefined;
    checker.settings = settings;
    checker.strays = new Strays(settings);
    return checker;
  }

  release(): void {
    this.order = 0;
    this.rowsAdded = 0;
    this.isTransposed = false;
    this.strays.release();
    if (!this.#hasGrown) spare = this;
  }

  private constructor() {
    const { kernel, memory } = instantiateChecker(START_PAGES);
    this.kernel = kernel;
    this.#memory = memory;
    this.#maxKernelOrder = kernel.MAX_ORDER.value;
    this.#maxKeptOrder = kernel.MAX_KEPT_ORDER.value;
    this.#maxDigits = kernel.MAX_DIGITS.value;
    this.#parsedAddress = kernel.PARSED.value;
    this.#floatRowAddress = kernel.FLOAT_ROW.value;
    this.#makeViews();
  }

  #makeViews(): void {
    const { kernel } = this;
    const { buffer } = this.#memory;
    this.bytes = new Uint8Array(buffer, 0, kernel.INPUT_BYTES.value);
    this.parsed = new Float64Array(buffer, this.#parsedAddress, this.#maxKernelOrder + 1);
    this.#floatRow = new Float64Array(buffer, this.#floatRowAddress, this.#maxKernelOrder);
    this.#narrowRow = new Int32Array(buffer, kernel.NARROW_ROW.value, this.#maxKernelOrder);
    this.#strayColumns = new Int32Array(buffer, kernel.STRAYS.value, this.#maxKernelOrder);
  }

  /** Whether the square is small enough for the kernel to keep its cells. */
  get keepsCells(): boolean {
    return this.order <= this.#maxKeptOrder;
  }

  /** One of the kept cells. */
  cell(row: number, column: number): number {
    return this.isTransposed ? this.kernel.keptCell(column, row) : this.kernel.keptCell(row, column);
  }

  rowSum(row: number): bigint {
    return this.isTransposed ? this.kernel.columnSum(row) : this.kernel.rowSum(row);
  }

  columnSum(column: number): bigint {
    return this.isTransposed ? this.kernel.rowSum(column) : this.kernel.columnSum(column);
  }

  /** The number asked for that has `rank` smaller ones. */
  numberAt(rank: number): number {
    const { start, step } = this.numbers;
    return step === 1 ? start + rank : Number(BigInt(start) + BigInt(step) * BigInt(rank));
  }

  /** Whether a square of this order may hold 0. */
  allowsZero(order: number, line: number): boolean {
    const { start, step, last } = this.#numbersAt(order, { line });
    return this.settings.anyNumbers || (start <= 0 && last >= 0 && start % step === 0);
  }

  #numbersAt(order: number, place: Place | undefined): Numbers {
    try {
      return numbersOf(order, this.settings);
    } catch (error) {
      const kind = this.settings.sum === undefined ? "limit" : "impossible sum";
      throw new ReadError(kind, (error as Error).message, place);
    }
  }

  /** Starts a square. In a text file, `line` is where it starts. */
  begin(order: number, line?: number): void {
    if (order < 1) throw new ReadError("empty", "there are no cells to verify");
    if (order !== this.order) this.#setOrder(order, line === undefined ? undefined : { line });
    if (!this.kernel.begin(order)) {
      throw new ReadError("limit", `there is not enough memory to verify order ${grouped(order)}`);
    }
    this.rowsAdded = 0;
    this.strays.clear(order);
    const areViewsDetached = this.bytes.length === 0;
    if (areViewsDetached) {
      this.#hasGrown = true;
      this.#makeViews();
    }
  }

  #setOrder(order: number, place: Place | undefined): void {
    const { anyNumbers, maxOrder } = this.settings;
    const orderLimit = Math.min(maxOrder, anyNumbers ? MAX_ANY_NUMBERS_ORDER : this.#maxKernelOrder);
    if (order > orderLimit) {
      const isLimitOfAnyNumbers = orderLimit < maxOrder;
      const what = isLimitOfAnyNumbers ? "any numbers" : "squares";
      throw new ReadError(
        "limit",
        `${what} can be checked in orders up to ${grouped(orderLimit)}, not ${grouped(order)}`,
        place,
      );
    }
    this.numbers = this.#numbersAt(order, place);
    const { start, step, last } = this.numbers;
    this.#largestCell = Math.max(10 ** this.#maxDigits - 1, -start, last);
    const cellLimit = Math.floor(2 ** 63 / order) - 1; // Sums are kept in 64 bits.
    if (this.#largestCell > cellLimit) {
      const reason = `at order ${grouped(order)}, numbers can be checked up to ±${grouped(cellLimit)}: start and step pass that`;
      throw new ReadError("limit", reason, place);
    }
    this.#areNumbersNarrow = Boolean(this.kernel.expectNumbers(start, step, last, this.#largestCell));
    this.order = order;
  }

  /** Why a number cannot be a cell, if it cannot. */
  objectionTo(value: number): string | undefined {
    if (Math.abs(value) > this.#largestCell) return `has more than ${this.#maxDigits} digits, the limit for a cell`;
    return Number.isInteger(value) ? undefined : "is not an integer";
  }

  /** Adds the next row, whose cells start at the index `first`. */
  addRow(cells: ArrayLike<number>, first = 0): void {
    const strays = this.#passToKernel(cells, first);
    if (strays < 0) this.#refuseRow(cells, first);
    for (let stray = 0; stray < strays; stray++) {
      const entry = this.#strayColumns[stray] as number;
      const isRepeat = entry >= 0;
      const index = isRepeat ? entry : ~entry;
      const { row, column } = this.#placeOf(index);
      if (isRepeat) this.strays.addRepeat(cells[first + index] as number, row, column);
      else this.strays.addOutlier(cells[first + index] as number, row, column);
    }
    this.rowsAdded++;
  }

  /** Copies and converts as little as it can. Returns the row's number of strays, or -1 if a cell is unfit. */
  #passToKernel(cells: ArrayLike<number>, first: number): number {
    const { kernel, order } = this;
    if (cells === this.parsed) return kernel.addFloats(this.#parsedAddress + 8 * first);
    if (ArrayBuffer.isView(cells)) {
      const row = (cells as Int32Array).subarray(first, first + order);
      if (this.#areNumbersNarrow && typeName(row) === "Int32Array") {
        this.#narrowRow.set(row);
        const strays = kernel.addInt32s();
        if (strays >= 0) return strays;
      }
      this.#floatRow.set(row);
    } else {
      for (let column = 0; column < order; column++) this.#floatRow[column] = cells[first + column] as number;
    }
    return kernel.addFloats(this.#floatRowAddress);
  }

  /** Where a cell of the row that is being added stands in the square. */
  #placeOf(index: number): Position {
    return this.isTransposed ? { row: index, column: this.rowsAdded } : { row: this.rowsAdded, column: index };
  }

  #refuseRow(cells: ArrayLike<number>, first: number): never {
    for (let index = 0; ; index++) {
      const value = cells[first + index] as number;
      const objection = this.objectionTo(value);
      if (objection) throw new ReadError("bad cell", `${value} ${objection}`, this.#placeOf(index));
    }
  }
}
