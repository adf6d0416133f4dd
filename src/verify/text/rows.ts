// Stage 5: checks each row against its square's layout, gives its cells to the checker, and files the report.
import { magicSum } from "../../numbers.js";
import type { Checker } from "../checker.js";
import { reportOn } from "../report.js";
import type { Verdicts } from "../verdicts.js";
import { type Between, type Previous, takenAs } from "./between.js";
import { countsFrom } from "./headers.js";
import type { Layout } from "./layout.js";
import type { Line } from "./line.js";
import { CellChecks, checkShape, checkStart, tooFewRows, tooManyRows, wordsForRow } from "./row-checks.js";

/** A square whose rows are being read. */
interface Open {
  readonly layout: Layout;
  readonly firstLine: number;
  readonly notes: string[];
  lastRow: Line;
}

export class Rows {
  readonly #checker: Checker;
  readonly #verdicts: Verdicts;
  readonly #isAlone: boolean;
  readonly #cellChecks: CellChecks;
  #open: Open | undefined;
  /** The square before, while no end of a block has come after it. */
  #closed: Open | undefined;

  /** `isAlone` says that the file should hold one square. */
  constructor(checker: Checker, verdicts: Verdicts, isAlone: boolean) {
    this.#checker = checker;
    this.#verdicts = verdicts;
    this.#isAlone = isAlone;
    this.#cellChecks = new CellChecks(checker);
  }

  get isInSquare(): boolean {
    return this.#open !== undefined;
  }

  /** Says that another square starts at this line. */
  expectSquareAt(line: Line): void {
    const closed = this.#closed;
    const isInListOfLastSquare = closed !== undefined && line.depth > 1;
    if (this.#verdicts.last && (this.#isAlone || isInListOfLastSquare)) throw tooManyRows(this.#checker.order, line);
    const standsApart = closed !== undefined && line.number - closed.lastRow.number > (closed.layout.spacing ?? 0);
    if (standsApart) this.#verdicts.confirm();
  }

  begin(layout: Layout, firstRow: Line, above: Between): void {
    const { order, header, labels } = layout;
    const notes = this.#beginSquare(order, firstRow, above, header);
    if (header && labels !== undefined) notes.push(`line ${header.number} and the first column were taken as labels`);
    else if (header) notes.push(takenAs("labels", header.number));
    this.#open = { layout, firstLine: firstRow.number, notes, lastRow: firstRow };
  }

  /** Takes the open square's next row, or its row of totals. */
  add(line: Line): void {
    const open = this.#open as Open;
    const { order, hasTotals } = open.layout;
    const isTotals = this.#checker.rowsAdded === order;
    if (isTotals) open.notes.push(`line ${line.number} and the last column were taken as totals`);
    else this.#addRow(line, open);
    open.lastRow = line;
    const isLastLine = hasTotals ? isTotals : this.#checker.rowsAdded === order;
    if (!isLastLine) return;
    this.#open = undefined;
    this.#closed = open;
    this.#endSquare(open.notes, open.firstLine);
  }

  #addRow(line: Line, { layout, lastRow }: Open): void {
    const checker = this.#checker;
    const standsApart = layout.spacing !== undefined && line.number - lastRow.number > layout.spacing;
    if (standsApart || this.#isNextHeader(line, layout)) throw tooFewRows(layout, checker.rowsAdded, lastRow);
    const firstCell = layout.labels === undefined ? 0 : 1;
    checkStart(line, layout, checker.rowsAdded);
    this.#cellChecks.check(line, firstCell);
    checkShape(line, layout);
    checker.addRow(line.values, firstCell);
  }

  /** Among many squares, one that is a row short must not take the next one's header for its last row. */
  #isNextHeader(line: Line, { header, labels, order }: Layout): boolean {
    const isFirstLine = !header && this.#checker.rowsAdded === 0;
    if (this.#isAlone || labels !== undefined || isFirstLine) return false;
    const start = countsFrom(line);
    if (start === undefined) return false;
    const countsLikeOwnHeader = header !== undefined && countsFrom(header) === start;
    return countsLikeOwnHeader || (start === 0 && !this.#checker.allowsZero(order, line.number));
  }

  /** Takes a whole square in reading order, on one line or with one cell to a line. */
  addFlat(lines: Line[], above: Between, header?: Line): void {
    const first = lines[0] as Line;
    const order = Math.sqrt(lines.length * first.width);
    this.expectSquareAt(first);
    const notes = this.#beginSquare(order, first, above, undefined);
    if (header) notes.push(takenAs("labels", header.number));
    for (const line of lines) this.#cellChecks.check(line, 0);
    const values = lines.length === 1 ? first.values : lines.map((line) => line.values[0] as number);
    for (let row = 0; row < order; row++) this.#checker.addRow(values, row * order);
    this.#endSquare(notes, first.number);
  }

  /** Where a block ends, its last square must. */
  endBlock(interruption: Line | undefined): void {
    const open = this.#open;
    // With no next square for them to be the title of, words in the place of a row are the fault.
    const isDamagedRow = this.#isAlone && interruption?.kind === "prose";
    if (open && isDamagedRow) throw wordsForRow(open.layout, this.#checker.rowsAdded, interruption);
    if (open) throw tooFewRows(open.layout, this.#checker.rowsAdded, open.lastRow, interruption);
    this.#closed = undefined;
    this.#verdicts.confirm();
  }

  end(below: Between): void {
    this.#verdicts.confirm();
    below.readBelow(this.#previous() as Previous);
  }

  /** Starts the checker, and returns the notes on what stands above the square. */
  #beginSquare(order: number, firstRow: Line, above: Between, header: Line | undefined): string[] {
    const notes = above.isEmpty ? [] : above.readAbove(order, firstRow, header, this.#previous());
    this.#checker.begin(order, firstRow.number);
    this.#cellChecks.reset();
    return notes;
  }

  #endSquare(notes: string[], firstLine: number): void {
    this.#verdicts.add(reportOn(this.#checker, notes, this.#isAlone ? undefined : firstLine));
  }

  #previous(): Previous | undefined {
    const report = this.#verdicts.last;
    if (!report) return undefined;
    const { numbers } = this.#checker;
    const hasSum = (value: number): boolean => BigInt(value) === report.sum || BigInt(value) === magicSum(numbers);
    return { notes: report.notes, hasSum };
  }
}
