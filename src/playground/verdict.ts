// A report as a pupil would want it: one sentence, then the square with its faults marked, then what kind it is.
import { type CheckOptions, type Details, type Position, type Report, verify } from "magic-square-wasm";
import { grouped } from "../common/wording.js";
import { numbersOf } from "../numbers.js";
import { describeCorrection, describeFault, describeNumbers } from "../verify/fault-wording.js";
import { propertiesOf, uncheckedOf } from "../verify/properties.js";
import type { Warnings } from "../verify/report.js";
import { element, PAGE_STYLE, sentence } from "./dom.js";
import { frame, grid, MAX_GRID_ORDER } from "./grid.js";

const MAX_LISTED = 8;

export type DetailedReport = Report & { details: Details & { warnings: Warnings } };

function hasRepeat({ details: { faults, cells } }: DetailedReport): boolean {
  // A number that was not asked for is reported as outside, however often it comes.
  if (cells) return new Set(cells.flat()).size < cells.length * cells.length;
  return faults.some(({ kind }) => kind === "repeated");
}

/** Whether it is a magic square in all but the numbers that were asked for. */
export function hasOtherNumbers(report: DetailedReport): boolean {
  return report.magic && !report.normal && !hasRepeat(report);
}

function isOneSlipFromAnyNumbers(cells: number[][]): boolean {
  try {
    return verify(cells, { anyNumbers: true }).correction !== undefined;
  } catch {
    return false; // A start and a step allow longer cells than any numbers may be.
  }
}

/** Whether it may be a square of other numbers that has a slip in it, which allowing any numbers would find. */
export function mayHaveOtherNumbers({ magic, correction, details }: DetailedReport): boolean {
  if (magic || correction) return false;
  if (details.faults.some(({ kind }) => kind === "outside")) return true;
  // The slip may have made them just the numbers asked for, as where a square of 0 to 8 has 9 for its 0.
  return details.cells !== null && isOneSlipFromAnyNumbers(details.cells);
}

function summary(report: DetailedReport, options: CheckOptions): string {
  const { valid, magic, semimagic, normal, sum, correction, order } = report;
  const sums = `every row, column and diagonal sums to ${grouped(sum ?? 0)}`;
  if (valid) return `A magic square: ${sums}.`;
  if (correction)
    return `Not a magic square, but one change mends it. ${sentence(describeCorrection(correction, PAGE_STYLE))}`;
  const wanted = options.anyNumbers ? "all different" : describeNumbers(numbersOf(order, options), PAGE_STYLE);
  if (magic) return sentence(`${sums}, but the numbers are not ${wanted}`);
  const lines = semimagic ? "the rows and columns agree, but a diagonal does not" : "the sums do not agree";
  return normal ? `Not a magic square: ${lines}.` : `Not a magic square: ${lines}, and the numbers are not ${wanted}.`;
}

/** The notes that belong with the verdict. A wrong total does beside a magic square, where it is the one mistake. */
function notesOnVerdict({ magic, details }: DetailedReport): readonly string[] {
  const { wrongTotals, innerSquare } = details.warnings;
  if (innerSquare) return [innerSquare];
  return magic ? wrongTotals : [];
}

export function verdict(report: DetailedReport, options: CheckOptions): HTMLElement[] {
  let tone = "bad";
  if (report.valid) tone = "good";
  else if (hasOtherNumbers(report)) tone = "";
  const warnings = notesOnVerdict(report).map((note) => element("p", sentence(note), "bad"));
  return [element("strong", summary(report, options), tone), ...warnings];
}

function markedGrid(report: DetailedReport): HTMLElement[] {
  const { correction } = report;
  const { cells, faults, expectedSum } = report.details;
  if (!cells || cells.length > MAX_GRID_ORDER) return [];
  const strays = new Set(hasOtherNumbers(report) ? [] : faults.map((fault) => "value" in fault && fault.value));
  function decorate(cell: HTMLElement, value: number, { row, column }: Position): void {
    if (correction) cell.classList.toggle("to-mend", row === correction.row && column === correction.column);
    else cell.classList.toggle("wrong", strays.has(value));
  }
  return [frame("The square as it was read", [grid(cells, { decorate, expectedSum, tintsWrongLines: !correction })])];
}

function faultsInWords(report: DetailedReport, options: CheckOptions): string[] {
  if (hasOtherNumbers(report)) return [];
  const { faults, expectedSum } = report.details;
  const expected = { sum: expectedSum, numbers: numbersOf(report.order, options) };
  const listed = faults.slice(0, MAX_LISTED).map((fault) => describeFault(fault, expected, PAGE_STYLE));
  if (faults.length > MAX_LISTED) listed.push(`there are more faults: these are the first ${MAX_LISTED}`);
  return listed;
}

export function explanation(report: DetailedReport, options: CheckOptions): HTMLElement[] {
  const alreadySaid = notesOnVerdict(report);
  const notes = report.notes.filter((note) => !alreadySaid.includes(note));
  const items = [...faultsInWords(report, options), ...notes].map((line) => element("li", sentence(line)));
  const names = propertiesOf(report, options.anyNumbers);
  const unchecked = uncheckedOf(report);
  let kind = `Order ${grouped(report.order)}.`;
  if (names.length > 0) kind += ` Properties: ${names.join(", ")}.`;
  if (unchecked.length > 0) kind += ` Not checked at this order: ${unchecked.join(", ")}.`;
  return [...markedGrid(report), element("ul", items), element("p", kind, "hint")];
}
