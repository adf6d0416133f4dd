// Finds the one cell whose change would make a square valid, where there is such a cell.
import type { Position } from "../region.js";
import type { Checker } from "./checker.js";
import type { Findings } from "./faults.js";

/** Rows and columns count from 0. */
export interface Correction extends Position {
  /** What the cell holds. */
  value: number;
  /** What it should hold. */
  expected: number;
}

/** A cell that all the wrong lines run through, and how much too large their sums are. */
interface Crossing extends Position {
  readonly excess: bigint;
}

function crossingOf({ faults, expectedSum }: Findings, order: number): Crossing | undefined {
  const [wrongRow, wrongColumn] = faults;
  if (wrongRow?.kind !== "row" || wrongColumn?.kind !== "column") return undefined;
  const row = wrongRow.index;
  const column = wrongColumn.index;
  const linesThrough = ["row", "column"];
  if (row === column) linesThrough.push("main diagonal");
  if (row + column === order - 1) linesThrough.push("anti-diagonal");
  const wrongLines = faults.filter((fault) => "sum" in fault);
  const areJustThose =
    wrongLines.length === linesThrough.length &&
    wrongLines.every(({ kind, sum }, at) => kind === linesThrough[at] && sum === wrongRow.sum);
  return areJustThose ? { row, column, excess: wrongRow.sum - expectedSum } : undefined;
}

/** Of a square too large to keep, only the strays are known. */
function valueAt(checker: Checker, { row, column }: Position): number | undefined {
  if (checker.keepsCells) return checker.cell(row, column);
  const { first } = checker.strays;
  return first?.row === row && first.column === column ? first.value : undefined;
}

function holds(checker: Checker, value: number): boolean {
  for (let row = 0; row < checker.order; row++) {
    for (let column = 0; column < checker.order; column++) if (checker.cell(row, column) === value) return true;
  }
  return false;
}

/** Whether the cells would be the numbers asked for, once each, with `expected` in place of one `value`. */
function mendsNumbers(checker: Checker, value: number, expected: number): boolean {
  const { strays, settings, kernel } = checker;
  if (!settings.anyNumbers) {
    return strays.count === 1 && strays.first?.value === value && checker.numberAt(kernel.nextMissing(0)) === expected;
  }
  const leavesNoRepeat = [...strays.repeats].every(([repeated, times]) => repeated === value && times === 2);
  return leavesNoRepeat && checker.keepsCells && !holds(checker, expected);
}

/** @internal */
export function findCorrection(checker: Checker, findings: Findings): Correction | undefined {
  const crossing = crossingOf(findings, checker.order);
  const value = crossing && valueAt(checker, crossing);
  if (!crossing || value === undefined) return undefined;
  const { row, column, excess } = crossing;
  const expected = Number(BigInt(value) - excess);
  return mendsNumbers(checker, value, expected) ? { row, column, value, expected } : undefined;
}
