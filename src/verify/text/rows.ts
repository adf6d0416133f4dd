// Stage 5: checks each row against its square's layout, gives its cells to the checker, and files the report.
import { magicSum } from "../../numbers.js";
import type { Checker } from "../checker.js";
import { type Report, reportOn } from "../report.js";
import type { Verdicts } from "../verdicts.js";
import { takenAs } from "./aside.js";
import { doubtAboutOrder, doubtAboutTable, mayBeStrayRow } from "./doubts.js";
import type { Layout } from "./layout.js";
import { cellError, isInDoubleBrackets, type Line } from "./line.js";
import { checkShape, checkStart, tooFewRows, tooManyRows, wordsForRow } from "./row-checks.js";
import { Spelling } from "./spelling.js";
import { Sums } from "./sums.js";

/** A square whose rows are being read. */
interface Open {
  readonly layout: Layout;
  readonly notes: string[];
  lastRow: Line;
}

export class Rows {
  readonly #checker: Checker;
  readonly #verdicts: Verdicts;
  readonly #isOneSquare: boolean;
  readonly #spelling = new Spelling();
  #open: Open | undefined;
  /** Whether any square has stood on several lines. */
  #hasTallSquare = false;
  /** The first square on one line that was not valid. Among tall squares, it may be a row of one of them. */
  #doubtfulFlat: Line | undefined;
  /** They are gathered when a line first asks for them, since most squares have no such line and some have many. */
  #sumsOfLast: Sums | undefined;

  constructor(checker: Checker, verdicts: Verdicts, isOneSquare: boolean) {
    this.#checker = checker;
    this.#verdicts = verdicts;
    this.#isOneSquare = isOneSquare;
  }

  get isInSquare(): boolean {
    return this.#open !== undefined;
  }

  /** Whether a whole square has been read. */
  get hasSquare(): boolean {
    return this.#verdicts.last !== undefined;
  }

  /** Whether most of a line's numbers are sums of the square that was read last, which the checker still holds. */
  holdsSumsOfLast(line: Line): boolean {
    if (!this.hasSquare) return false;
    this.#sumsOfLast ??= new Sums(this.#checker);
    return this.#sumsOfLast.makeUpMostOf(line);
  }

  /** Refuses a square that starts at this line, where no other may. One list of lists holds only one square. */
  expectSquareAt(line: Line, isInBlockOfLast: boolean): void {
    const isOneTooMany = this.#isOneSquare || (isInBlockOfLast && isInDoubleBrackets(line));
    if (isOneTooMany && this.hasSquare) throw tooManyRows(this.#checker.order, line);
  }

  /**
   * Refuses a square that would go on past here. Otherwise the rows have come out even, so the verdicts that were held
   * are released. `interruption` is the line that ends the square, if a line does.
   */
  endAndReleaseVerdicts(interruption: Line | undefined): void {
    const open = this.#open;
    // With no next square for them to be the title of, words in the place of a row are the fault.
    const isDamagedRow = this.#isOneSquare && interruption?.kind === "words";
    if (open && isDamagedRow) throw wordsForRow(open.layout, this.#checker.rowsAdded, interruption);
    if (open) throw tooFewRows(open.layout, this.#checker.rowsAdded, open.lastRow, interruption);
    this.#verdicts.confirm();
  }

  /** `notes` are on the lines above the square. */
  begin(layout: Layout, notes: string[]): void {
    const { header, labels, table } = layout;
    const firstRow = table.rows[0] as Line;
    this.#hasTallSquare = true;
    this.#refuseStrayRow();
    this.#beginSquare(table.order, firstRow, false);
    if (header && labels !== undefined) notes.push(`line ${header.number} and the first column were taken as labels`);
    else if (header) notes.push(takenAs("labels", header.number));
    notes.push(...table.totals.notes);
    this.#open = { layout, notes, lastRow: firstRow };
  }

  /** Takes the open square's next row, or its row of totals. */
  add(line: Line): void {
    const open = this.#open as Open;
    const { table } = open.layout;
    const checker = this.#checker;
    const isTotals = checker.rowsAdded === table.order;
    if (!isTotals) {
      checkStart(line, open.layout, checker.rowsAdded);
      this.#checkCells(line, table.firstCell, table.order);
      checkShape(line, table.model);
      checker.addRow(line.values, table.firstCell);
    }
    open.lastRow = line;
    const isLastLine = table.totals.below ? isTotals : checker.rowsAdded === table.order;
    if (!isLastLine) return;
    this.#open = undefined;
    const report = this.#report(open.notes, table.rows[0] as Line, table.totals.disagreements);
    const doubt = !report.valid && doubtAboutTable(table);
    if (doubt) throw doubt;
    this.#verdicts.add(report);
  }

  /** Takes a whole square in reading order, or by columns. One number more, before the cells, is the order. */
  addFlat(line: Line, order: number, notes: string[], isByColumns = false): void {
    const firstCell = line.width - order * order;
    this.expectSquareAt(line, false);
    this.#beginSquare(order, line, isByColumns);
    this.#checkCells(line, 0, line.width);
    for (let row = 0; row < order; row++) this.#checker.addRow(line.values, firstCell + row * order);
    const report = this.#report(notes, line);
    const doubt = firstCell > 0 && !report.valid && doubtAboutOrder(line, order, magicSum(this.#checker.numbers));
    if (doubt) throw doubt;
    // A list in brackets may be one line too, since semicolons part it there.
    const isTall = line.kind === "list" && line.depth === 0;
    if (isTall) this.#hasTallSquare = true;
    else if (!report.valid) this.#doubtfulFlat ??= line;
    this.#refuseStrayRow();
    this.#verdicts.add(report);
  }

  end(footer: string[]): void {
    this.#verdicts.confirm();
    this.#verdicts.last?.notes.push(...footer);
  }

  #refuseStrayRow(): void {
    if (this.#hasTallSquare && this.#doubtfulFlat) throw mayBeStrayRow(this.#doubtfulFlat);
  }

  #beginSquare(order: number, firstRow: Line, isByColumns: boolean): void {
    this.#checker.begin(order, firstRow.number);
    this.#checker.isTransposed = isByColumns;
    this.#spelling.reset();
    this.#sumsOfLast = undefined;
  }

  #checkCells(line: Line, first: number, count: number): void {
    this.#spelling.check(line, first);
    if (!line.written) return; // The kernel parses no cell that is too long.
    for (let index = first; index < Math.min(first + count, line.width); index++) {
      const objection = this.#checker.objectionTo(line.values[index] as number);
      if (objection) throw cellError("bad cell", line, index, objection);
    }
  }

  #report(notes: string[], firstRow: Line, wrongTotals?: string[]): Report {
    return reportOn(this.#checker, notes, this.#isOneSquare ? undefined : firstRow.number, wrongTotals);
  }
}
