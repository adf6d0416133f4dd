// From a finished check to its verdict.

import type { Checker } from "./checker.js";
import { type Correction, findCorrection } from "./correction.js";
import { describeFault, PLAIN_STYLE } from "./fault-wording.js";
import { type Findings, findFaults } from "./faults.js";
import { noteOnInnerSquare } from "./inner-square.js";
import { FEW } from "./strays.js";

const MAX_DETAILED_ORDER = 100;

export interface Report {
  order: number;
  /** The square is both magic and normal. */
  valid: boolean;
  /** The rows and columns share one sum. */
  semimagic: boolean;
  /** The two diagonals share it too. */
  magic: boolean;
  /** So does every broken diagonal. */
  pandiagonal: boolean;
  /** The cells are the numbers asked for, once each. */
  normal: boolean;
  /** This and the next two are false unless the square is magic, and null above order 1,000. */
  associative: boolean | null;
  mostPerfect: boolean | null;
  bimagic: boolean | null;
  /** The sum of each row, or null where the rows differ. */
  sum: bigint | null;
  /** The first few things that are wrong. Rows and columns count from 0. */
  problems: string[];
  /** Which lines were taken for something other than cells, or may be such. A file's lines count from 1. */
  notes: string[];
  /** Given where changing one cell would make the square valid. */
  correction?: Correction;
  /** Given by `verifyEach`: the line of the square's first row, or its number in an npy file. */
  line?: number;
  /** Given with the option `details`. */
  details?: Details;
}

/** It holds up to 1,024 faults of each kind. */
export interface Details extends Findings {
  /** The rows as they were read, up to order 100. */
  cells: number[][] | null;
  /** @internal It is not enumerable, since it only repeats some of the notes. */
  readonly warnings?: Warnings;
}

/** @internal The notes that tell of a mistake, which the playground shows beside its verdict. */
export interface Warnings {
  readonly wrongTotals: readonly string[];
  readonly innerSquare: string | undefined;
}

function detailsAsJson(details: Details): object {
  const faults = details.faults.map((fault) => ("sum" in fault ? { ...fault, sum: String(fault.sum) } : fault));
  return { ...details, expectedSum: String(details.expectedSum), faults };
}

/** @internal JSON has no bigints, so sums become strings. */
export function asJson(report: Report): object {
  const sum = report.sum === null ? null : String(report.sum);
  return report.details ? { ...report, sum, details: detailsAsJson(report.details) } : { ...report, sum };
}

/** It is not enumerable, so that a report stays plain data that can be compared and cloned. */
const TO_JSON: PropertyDescriptor = {
  value(this: Report): object {
    return asJson(this);
  },
};

/** @internal Every report that is handed out goes through this. */
export function withToJson(report: Report): Report {
  return Object.defineProperty(report, "toJSON", TO_JSON);
}

function rowsAsRead(checker: Checker): number[][] | null {
  if (checker.order > MAX_DETAILED_ORDER) return null;
  const indexes = Array.from({ length: checker.order }, (_, index) => index);
  return indexes.map((row) => indexes.map((column) => checker.cell(row, column)));
}

function addFaults(report: Report, checker: Checker): void {
  const findings = findFaults(checker);
  const { faults, expectedSum } = findings;
  const expected = { sum: expectedSum, numbers: checker.numbers };
  for (const [at, fault] of faults.entries()) {
    const isAmongFirstOfKind = at < FEW || faults[at - FEW]?.kind !== fault.kind;
    if (isAmongFirstOfKind) report.problems.push(describeFault(fault, expected, PLAIN_STYLE));
  }
  const correction = findCorrection(checker, findings);
  if (correction) report.correction = correction;
  if (checker.settings.details) report.details = { ...findings, cells: rowsAsRead(checker) };
}

/** Asks the kernel for a special kind, which only a magic square can be of. */
function isOfKind(checker: Checker, magic: boolean, test: () => boolean): boolean | null {
  return checker.keepsCells ? magic && Boolean(test()) : null;
}

/** @internal Judges the square whose last row has been added. `wrongTotals` are those of the notes that name one. */
export function reportOn(checker: Checker, notes: string[] = [], line?: number, wrongTotals: string[] = []): Report {
  const { kernel, order, isTransposed } = checker;
  const doRowsAgree = Boolean(isTransposed ? kernel.doColumnsAgree() : kernel.doRowsAgree());
  const semimagic = doRowsAgree && Boolean(isTransposed ? kernel.doRowsAgree() : kernel.doColumnsAgree());
  const magic = semimagic && Boolean(kernel.doDiagonalsAgree());
  const normal = checker.strays.isNormal();
  const report: Report = {
    order,
    valid: magic && normal,
    semimagic,
    magic,
    pandiagonal: magic && Boolean(kernel.doBrokenDiagonalsAgree()),
    normal,
    associative: isOfKind(checker, magic, kernel.isAssociative),
    mostPerfect: isOfKind(checker, magic, kernel.isMostPerfect),
    bimagic: isOfKind(checker, magic, kernel.isBimagic),
    sum: doRowsAgree ? checker.rowSum(0) : null,
    problems: [],
    notes,
  };
  if (line !== undefined) report.line = line;
  if (!report.valid || checker.settings.details) addFaults(report, checker);
  const innerSquare = report.valid ? undefined : noteOnInnerSquare(checker);
  if (innerSquare) notes.push(innerSquare);
  if (report.details) {
    const warnings: Warnings = { wrongTotals, innerSquare };
    Object.defineProperty(report.details, "warnings", { value: warnings });
  }
  return report;
}
