// Faults in words, for the library, the command and the page alike.
import type { Numbers } from "../numbers.js";
import type { Position } from "../region.js";
import type { Correction } from "./correction.js";
import type { Fault } from "./faults.js";

/** It starts the reason of errors of several kinds, and tells the page that the square itself is not unfinished. */
export const MORE_ROWS_FOLLOW = "more rows follow a whole square";

/** What differs between the front ends. */
export interface Style {
  /** The number of the first row and of the first column. */
  readonly base: 0 | 1;
  readonly write: (value: number | bigint) => string;
  readonly diagonals: Record<"main diagonal" | "anti-diagonal", string>;
}

/** V8 writes a number several times as fast as a bigint, and a file of wrong squares has millions of sums to name. */
function inDigits(value: number | bigint): string {
  const number = Number(value);
  return Number.isSafeInteger(number) ? `${number}` : `${value}`;
}

export const PLAIN_STYLE: Style = {
  base: 0,
  write: inDigits,
  diagonals: { "main diagonal": "the main diagonal", "anti-diagonal": "the anti-diagonal" },
};

/** What a square was compared with. */
export interface Expected {
  readonly sum: bigint;
  readonly numbers: Numbers;
}

export function describePlace({ row, column }: Position, { base, write }: Style): string {
  return `row ${write(row + base)}, column ${write(column + base)}`;
}

export function describeNumbers({ start, step, last }: Numbers, { write }: Style): string {
  const range = `${write(start)} to ${write(last)}`;
  return step === 1 ? range : `${range} in steps of ${write(step)}`;
}

export function describeFault(fault: Fault, expected: Expected, style: Style): string {
  const { base, write, diagonals } = style;
  switch (fault.kind) {
    case "row":
    case "column":
      return `${fault.kind} ${write(fault.index + base)} sums to ${write(fault.sum)}, not ${write(expected.sum)}`;
    case "main diagonal":
    case "anti-diagonal":
      return `${diagonals[fault.kind]} sums to ${write(fault.sum)}, not ${write(expected.sum)}`;
    case "repeated":
      return `${write(fault.value)} appears ${fault.times === 2 ? "twice" : `${write(fault.times)} times`}`;
    case "outside":
      return `${write(fault.value)} at ${describePlace(fault, style)} is outside ${describeNumbers(expected.numbers, style)}`;
    case "missing":
      return `${write(fault.value)} is missing`;
  }
}

export function describeCorrection(correction: Correction, style: Style): string {
  const { value, expected } = correction;
  return `${describePlace(correction, style)} holds ${style.write(value)} and should hold ${style.write(expected)}`;
}
