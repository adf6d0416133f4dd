// What is wrong with a square that is not valid, as data.
import { magicSum } from "../numbers.js";
import type { Checker } from "./checker.js";

/** Rows and columns count from 0. */
export type Fault =
  | { kind: "row" | "column"; index: number; sum: bigint }
  | { kind: "main diagonal" | "anti-diagonal"; sum: bigint }
  | { kind: "repeated"; value: number; times: number }
  | { kind: "outside"; value: number; row: number; column: number }
  | { kind: "missing"; value: number };

export interface Findings {
  /** The sum that the lines were compared with. */
  expectedSum: bigint;
  /** Those of one kind stand together. */
  faults: Fault[];
}

/** A tie goes to `preferred`, and then to the sum that came first. */
function commonest(sums: bigint[], preferred: bigint): bigint {
  if (2 * sums.filter((sum) => sum === preferred).length >= sums.length) return preferred;
  const counts = new Map([[preferred, 0]]);
  for (const sum of sums) counts.set(sum, (counts.get(sum) ?? 0) + 1);
  let best = preferred;
  for (const [sum, count] of counts) if (count > (counts.get(best) as number)) best = sum;
  return best;
}

function addWrongLines({ faults, expectedSum }: Findings, kind: "row" | "column", sums: bigint[], most: number): void {
  let found = 0;
  for (let index = 0; index < sums.length && found < most; index++) {
    const sum = sums[index] as bigint;
    if (sum === expectedSum) continue;
    faults.push({ kind, index, sum });
    found++;
  }
}

function addWrongDiagonals({ faults, expectedSum }: Findings, { kernel, order }: Checker): void {
  const main = kernel.diagonalSum(0);
  const anti = kernel.antiDiagonalSum(order - 1);
  if (main !== expectedSum) faults.push({ kind: "main diagonal", sum: main });
  if (anti !== expectedSum) faults.push({ kind: "anti-diagonal", sum: anti });
}

function addWrongCells({ faults }: Findings, checker: Checker): void {
  const { kernel, strays, settings } = checker;
  for (const [value, times] of strays.repeats) faults.push({ kind: "repeated", value, times });
  for (const outlier of strays.outliers) faults.push({ kind: "outside", ...outlier });
  if (settings.anyNumbers) return;
  // Each stray took the place of one number.
  const missing = Math.min(strays.count, strays.most);
  let rank = -1;
  for (let found = 0; found < missing; found++) {
    rank = kernel.nextMissing(rank + 1);
    faults.push({ kind: "missing", value: checker.numberAt(rank) });
  }
}

/** @internal */
export function findFaults(checker: Checker): Findings {
  const { order, numbers, strays, settings } = checker;
  const rowSums: bigint[] = [];
  const columnSums: bigint[] = [];
  for (let index = 0; index < order; index++) {
    rowSums.push(checker.rowSum(index));
    columnSums.push(checker.columnSum(index));
  }
  // Among other numbers than those asked for, the commonest sum lets one wrong cell blame only its own lines.
  const sumAskedFor = magicSum(numbers);
  const isSumKnown = strays.count === 0 && !settings.anyNumbers;
  const expectedSum = isSumKnown ? sumAskedFor : commonest(rowSums.concat(columnSums), sumAskedFor);
  const findings: Findings = { expectedSum, faults: [] };
  addWrongLines(findings, "row", rowSums, strays.most);
  addWrongLines(findings, "column", columnSums, strays.most);
  addWrongDiagonals(findings, checker);
  if (strays.count > 0) addWrongCells(findings, checker);
  return findings;
}
