// The lines that are set aside between two squares, or at either end of a file: words, sums, lone numbers and a size.
import { ReadError } from "../error.js";
import { cellError, kept, type Line, lineError } from "./line.js";

/** Only the first line and the last few are kept, so that memory does not grow with a long title. */
const MAX_KEPT = 4;
/** Octave writes this above the size of an integer matrix, whose cells it then lists by columns. */
const OCTAVE_DIMENSIONS = /^# ndims: 2\b/;

/** A note such as "lines 1 to 2 were taken as a title". */
export function takenAs(what: string, first: number, last = first): string {
  return `${first === last ? `line ${first} was` : `lines ${first} to ${last} were`} taken as ${what}`;
}

function noteOn(lines: Line[], what: string): string[] {
  const [first] = lines;
  return first ? [takenAs(what, first.number, lines.at(-1)?.number)] : [];
}

export class Aside {
  /** How many lines have been set aside since the last square. */
  count = 0;
  #lines: Line[] = [];
  #size: Line | undefined;

  add(line: Line): void {
    if (line.kind === "size") {
      this.#checkSize(undefined);
      this.#size = kept(line);
    }
    this.count++;
    if (this.#lines.push(kept(line)) > MAX_KEPT) this.#lines.splice(1, 1);
  }

  /** The words right above the next square, which may name its columns. */
  get heading(): Line | undefined {
    const last = this.#lines.at(-1);
    return last?.kind === "words" ? last : undefined;
  }

  get announcesColumns(): boolean {
    return this.#lines.some(({ written }) => OCTAVE_DIMENSIONS.test(written?.text ?? ""));
  }

  /** The cell of a square of order 1, if there is nothing to the file but that number, alone or under its order. */
  takeOnlyCell(): Line | undefined {
    const [first] = this.#lines;
    const isAlone = this.count === 1;
    const isUnderOrder = this.count === 2 && first?.values[0] === 1;
    if (!(isAlone || isUnderOrder) || this.#lines.some(({ kind }) => kind !== "number")) return undefined;
    this.count--;
    return this.#lines.pop();
  }

  /** The note on these lines, as they stand above a square of this order. Its header has a note of its own. */
  takeAsTitle(order: number, header?: Line): string[] {
    if (this.count === 0) return [];
    const lines = this.#takeLines(order).filter((line) => line !== header);
    return noteOn(lines, lines.some(({ kind }) => kind === "words") ? "a title" : "a count, order, sum or end mark");
  }

  takeAsFooter(): string[] {
    return noteOn(this.#takeLines(undefined), "a footer");
  }

  /** The error for a file that holds nothing else. */
  noSquare(): ReadError {
    this.#checkSize(undefined);
    const [first] = this.#lines;
    if (!first) return new ReadError("empty", "the file is empty");
    if (first.kind === "words") return cellError("no square", first, 0, "is not a number, and there is no square");
    return cellError("cut short", first, 0, "stands alone, and no square follows");
  }

  /** `order` is that of the square that follows, if one does. */
  #takeLines(order: number | undefined): Line[] {
    this.#checkSize(order);
    this.#size = undefined;
    this.count = 0;
    return this.#lines.splice(0);
  }

  /** A size could also be a row of order 2, so it is skipped only if it is true. */
  #checkSize(order: number | undefined): void {
    const size = this.#size;
    if (!size || size.values[0] === order) return;
    const below = order === undefined ? "no square follows" : `the square below is of order ${order}`;
    throw lineError("stray number", size, `two equal numbers give the order, here ${size.values[0]}, but ${below}`);
  }
}
