// Stage 3: groups lines into blocks, and sets aside what stands between them.
//
// A block is a run of lines of cells. Anything else ends it: words, a number by itself, or the end of a list in brackets.
// Numbers by themselves are gathered into runs, which runs.ts makes sense of.
import { counted, grouped } from "../../common/wording.js";
import { ReadError } from "../error.js";
import { Between } from "./between.js";
import { cellError, kept, type Line, lineError, MAX_FLAT_ORDER, unreadableCell } from "./line.js";
import type { LineSink } from "./lines.js";
import { partsOfRun } from "./runs.js";

const MAX_TITLE_LINES = 1000;

export interface BlockSink {
  beginBlock(above: Between): void;
  add(line: Line): void;
  /** `interruption` is the line that ended the block, if a line did. */
  endBlock(interruption: Line | undefined): void;
  /** A whole square, with one cell on each line. */
  addList(list: Line[], above: Between): void;
  end(below: Between): void;
}

/** `5 5` gives the size of the square below it, unless it is a row of order 2. */
function mayBeSize({ width, depth, values }: Line): boolean {
  return width === 2 && depth === 0 && values[0] === values[1];
}

export class Blocks implements LineSink {
  readonly #isAlone: boolean;
  readonly #next: BlockSink;
  #between = new Between();
  /** The depth and width of the last line of the block that is open, if one is. */
  #openDepth: number | undefined;
  #lastWidth = 0;
  #hasBegunAny = false;
  /** A line like `5 5`, held until the next line shows what it is. */
  #possibleSize: Line | undefined;
  /** The run of numbers, one to a line, that is being read. */
  #run: Line[] = [];

  /** `isAlone` says that the file should hold one square. */
  constructor(isAlone: boolean, next: BlockSink) {
    this.#isAlone = isAlone;
    this.#next = next;
  }

  add(line: Line): void {
    this.#settleSize(line);
    if (!this.#continuesRun(line)) this.#endRun(line);
    if (line.kind === "cells") {
      const followsRowOfTwo = this.#openDepth !== undefined && this.#lastWidth === 2;
      if (mayBeSize(line) && !followsRowOfTwo) this.#possibleSize = kept(line);
      else this.#addToBlock(line);
      return;
    }
    this.#endBlock(line);
    if (line.kind === "number") this.#addToRun(line);
    else this.#setAside(line);
  }

  endList(): void {
    this.#endRun(undefined);
    this.#endBlock(undefined);
  }

  end(): void {
    this.#settleSize(undefined);
    if (!this.#hasBegunAny && this.#isOneNumber()) this.#addList(this.#run.splice(0));
    const runLength = this.#run.length;
    this.endList();
    if (!this.#hasBegunAny) throw this.#noSquare(runLength);
    this.#next.end(this.#between);
  }

  #addToBlock(line: Line): void {
    if (line.depth !== this.#openDepth) {
      this.#endBlock(undefined);
      this.#next.beginBlock(this.#takeBetween());
      this.#openDepth = line.depth;
    }
    this.#lastWidth = line.width;
    this.#next.add(line);
  }

  #endBlock(interruption: Line | undefined): void {
    if (this.#openDepth === undefined) return;
    this.#openDepth = undefined;
    this.#next.endBlock(interruption);
  }

  #settleSize(next: Line | undefined): void {
    const line = this.#possibleSize;
    if (!line) return;
    this.#possibleSize = undefined;
    // Among many squares, `3 3` over a row that has lost a cell would otherwise get a verdict.
    const mayBeRow = this.#isAlone || (line.values[0] as number) <= 2;
    const isRowOfOrderTwo = mayBeRow && next?.kind === "cells" && next.width === 2;
    if (isRowOfOrderTwo || !next) {
      this.#addToBlock(line);
    } else {
      this.#endBlock(line);
      this.#setAside({ ...line, kind: "size" });
    }
  }

  #setAside(line: Line): void {
    this.#between.add(line);
    const isEndless = this.#isAlone && !this.#hasBegunAny && this.#between.proseLines > MAX_TITLE_LINES;
    if (isEndless) throw this.#noSquare(0);
  }

  #takeBetween(): Between {
    const between = this.#between;
    this.#between = new Between();
    this.#hasBegunAny = true;
    return between;
  }

  /** Among many squares a blank line ends a list, or four lists of order 3 would be one of order 6. */
  #continuesRun(line: Line): boolean {
    const last = this.#run.at(-1);
    if (!last || line.kind !== "number" || line.depth !== last.depth) return false;
    return this.#isAlone || line.number - last.number <= 1;
  }

  #addToRun(line: Line): void {
    if (Number.isNaN(line.values[0])) throw unreadableCell(line, 0);
    const mostWithOrderLine = MAX_FLAT_ORDER ** 2 + 1;
    if (this.#run.push(kept(line)) > mostWithOrderLine) {
      throw lineError("limit", line, `a flat list holds orders up to ${grouped(MAX_FLAT_ORDER)}`);
    }
  }

  /** A square of order 1 needs no order line if it is all there is to the file, which is how we write it. */
  #isOneNumber(): boolean {
    const [first] = this.#run;
    return this.#run.length === 1 && this.#between.isEmpty && (this.#isAlone || first?.depth !== 0);
  }

  /** `next` is the line that follows the run, if any does. */
  #endRun(next: Line | undefined): void {
    if (this.#run.length === 0) return;
    const context = { mayStartWithSum: this.#hasBegunAny, isFollowed: next !== undefined };
    for (const part of partsOfRun(this.#run.splice(0), context)) {
      if ("list" in part) this.#addList(part.list);
      else this.#setAside(part.number);
    }
  }

  #addList(list: Line[]): void {
    this.#next.addList(list, this.#takeBetween());
  }

  /** `runLength` is how many numbers, one to a line, the file ended in. */
  #noSquare(runLength: number): ReadError {
    const { firstProse, numbers } = this.#between;
    const [firstNumber] = numbers;
    if (firstProse && runLength < 2) {
      return cellError("no square", firstProse, 0, "is not a number, and there is no square");
    }
    if (!firstNumber) return new ReadError("empty", "the file is empty");
    if (numbers.length === 1) return cellError("cut short", firstNumber, 0, "stands alone, and no square follows");
    return lineError("cut short", firstNumber, `a list of ${counted(numbers.length, "number")} is no square`);
  }
}
