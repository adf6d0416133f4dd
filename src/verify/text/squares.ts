// Stage 4: finds the squares among the lines, and sets the rest aside. It holds a square's first lines until they show
// its layout. A block is a stretch of lines of cells, which anything else ends.
import { counted } from "../../common/wording.js";
import { ReadError } from "../error.js";
import { flatOrder, MIN_FLAT_ORDER } from "../flat.js";
import { Aside, takenAs } from "./aside.js";
import { type IsBeyond, isEnoughInView } from "./extent.js";
import { isSurelyHeader, numbersColumns, type Rules } from "./headers.js";
import { layoutOf } from "./layout.js";
import { cellError, kept, type Line, type LineSink, lineError } from "./line.js";
import { startsWithLabel } from "./prose.js";
import { noFlatSquare } from "./row-checks.js";
import type { Rows } from "./rows.js";
import { isWhole, tableOf } from "./table.js";

const MAX_TITLE_LINES = 1000;

export class Squares implements LineSink {
  readonly #rules: Rules;
  readonly #rulesForRunOn: Rules;
  readonly #rows: Rows;
  readonly #aside = new Aside();
  #held: Line[] = [];
  /** Tells where the block's latest square ends. It is undefined until the block has one. */
  #isBeyond: IsBeyond | undefined;

  constructor(rules: Rules, rows: Rows) {
    this.#rules = rules;
    this.#rulesForRunOn = { ...rules, isRunOn: true };
    this.#rows = rows;
  }

  add(line: Line): void {
    const isRowOfTwo = line.kind === "size" && this.#held.at(-1)?.width === 2;
    if (line.kind !== "cells" && !isRowOfTwo) {
      this.#endBlock(line);
      if (line.kind === "list") this.#readList(line);
      else this.#setAside(line);
    } else if (this.#rules.mode === "flat") {
      this.#addFlatRow(line);
    } else if (this.#rows.isInSquare) {
      this.#addRow(line);
    } else {
      this.#held.push(kept(line));
      while (isEnoughInView(this.#held)) this.#readHeld();
    }
  }

  closeBracket(): void {
    this.#endBlock(undefined);
  }

  end(): void {
    this.#endBlock(undefined);
    const mayBeOrderOne = this.#rules.mode === "one" && !this.#rows.hasSquare;
    const onlyCell = mayBeOrderOne ? this.#aside.takeOnlyCell() : undefined;
    if (onlyCell) this.#rows.addFlat(onlyCell, 1, this.#aside.takeAsTitle(1));
    if (!this.#rows.hasSquare) throw this.#aside.noSquare();
    this.#rows.end(this.#aside.takeAsFooter());
  }

  /** Whether a line that would begin or size a square rather lists sums of the last one. Its label may say anything. */
  #isLineOfSums(line: Line): boolean {
    // Words above it are its label. But among many squares they may be a header, and this line the first row.
    const isLabelled = this.#aside.heading ? this.#rules.mode === "one" : startsWithLabel(line);
    return isLabelled && line.depth === 0 && !numbersColumns(line) && this.#rows.holdsSumsOfLast(line);
  }

  #setAside(line: Line): void {
    const { mode } = this.#rules;
    if (line.kind === "size" && mode === "flat") throw noFlatSquare(line);
    if (line.kind === "number" && mode === "flat") {
      throw cellError("stray number", line, 0, "stands alone, and may be a square whose cells have run together");
    }
    if (line.kind === "number" && line.depth > 0) {
      throw cellError("stray number", line, 0, "stands alone in brackets, and is no part of a square");
    }
    const isTwoEqualSums = line.kind === "size" && this.#isLineOfSums(line);
    this.#aside.add(isTwoEqualSums ? { ...line, kind: "cells" } : line);
    const isEndless = mode === "one" && !this.#rows.hasSquare && this.#aside.count > MAX_TITLE_LINES;
    if (isEndless) throw this.#aside.noSquare();
  }

  /** `interruption` is the line that ends the block, if a line does. */
  #endBlock(interruption: Line | undefined): void {
    const line = this.#held[0];
    if (!line && !this.#isBeyond) return;
    const isWholeBlock = line !== undefined && this.#held.length === 1 && !this.#isBeyond;
    const order = isWholeBlock ? flatOrder(line.width, MIN_FLAT_ORDER) : undefined;
    if (line && order && !this.#isLineOfSums(line)) {
      if (isSurelyHeader(line, order, this.#rules)) throw lineError("cut short", line, "no square follows this header");
      // One line of n² numbers is a square. But it could also be the first row of a larger one that a stray line
      // interrupts, so its verdict is not yet said to be sure.
      this.#held = [];
      this.#rows.addFlat(line, order, this.#aside.takeAsTitle(order));
      return;
    }
    while (this.#held.length > 0) this.#readHeld();
    this.#isBeyond = undefined;
    this.#rows.endAndReleaseVerdicts(interruption);
  }

  /** Reads on from the first held line, which is a line of sums or else begins a square. */
  #readHeld(): void {
    const top = this.#held[0] as Line;
    if (this.#isLineOfSums(top)) {
      this.#held.shift();
      this.#aside.add(top);
      // As a title does, it shows that the rows came out even, and parts the last square from the next.
      this.#isBeyond = undefined;
      this.#rows.endAndReleaseVerdicts(undefined);
    } else {
      this.#readSquare();
    }
  }

  /** Begins a square, and passes on as many of the held lines as belong to it. */
  #readSquare(): void {
    const lines = this.#held;
    const top = lines[0] as Line;
    const isRunOn = this.#isBeyond !== undefined && !this.#isBeyond(top);
    if (this.#isBeyond && !isRunOn) this.#rows.endAndReleaseVerdicts(undefined);
    this.#rows.expectSquareAt(top, this.#isBeyond !== undefined);
    const layout = layoutOf(lines, this.#aside.heading, isRunOn ? this.#rulesForRunOn : this.#rules);
    this.#isBeyond = layout.table.isBeyond;
    let used = layout.header === top ? 1 : 0;
    try {
      this.#rows.begin(layout, this.#aside.takeAsTitle(layout.table.order, layout.header));
      this.#rows.add(lines[used++] as Line);
      while (used < lines.length && this.#rows.isInSquare) this.#addRow(lines[used++] as Line);
    } catch (error) {
      throw this.#withAdviceOnTitle(error, lines);
    }
    this.#held = lines.slice(used);
  }

  #addRow(line: Line): void {
    if (this.#isBeyond?.(line)) this.#rows.endAndReleaseVerdicts(undefined);
    this.#rows.add(line);
  }

  /** A first line that cannot be read is probably a title, if a whole square stands under it. */
  #withAdviceOnTitle(error: unknown, [top, ...below]: Line[]): unknown {
    if (!(error instanceof ReadError) || !top || !below[0] || error.line !== top.number) return error;
    const table = tableOf(below[0], below, 0, this.#rules);
    const isAboveSquare = below[0].gap > 0 && table.order > 2 && isWhole(table);
    return isAboveSquare ? lineError(error.kind, top, `${error.reason}; if this line is a title, delete it`) : error;
  }

  /** Where each row is a whole square, only a header is ever held. */
  #addFlatRow(line: Line): void {
    const order = flatOrder(line.width);
    if (!order) throw noFlatSquare(line);
    if (this.#held.length === 0 && isSurelyHeader(line, order, this.#rules)) {
      this.#held.push(kept(line));
      return;
    }
    const header = this.#held.pop();
    const notes = this.#aside.takeAsTitle(order);
    if (header) notes.push(takenAs("labels", header.number));
    this.#rows.addFlat(line, order, notes);
    this.#rows.endAndReleaseVerdicts(undefined);
  }

  /** Reads numbers that stood one to a line. The first may be the order. */
  #readList(list: Line): void {
    const { width, values, depth } = list;
    const startsWithOrder = depth === 0 && flatOrder(width - 1, MIN_FLAT_ORDER) === values[0];
    const order = startsWithOrder ? values[0] : flatOrder(width, MIN_FLAT_ORDER);
    if (!order) throw lineError("cut short", list, `a list of ${counted(width, "number")} is no square`);
    const isByColumns = this.#aside.announcesColumns;
    const notes = this.#aside.takeAsTitle(order);
    if (startsWithOrder) notes.push(takenAs("the order", list.number));
    // As with a square on one line, the verdict is not yet sure: a stray line may have cut a longer list short.
    this.#rows.addFlat(list, order, notes, isByColumns);
  }
}
