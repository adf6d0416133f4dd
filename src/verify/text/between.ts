// The lines that stand between two squares, or at either end of a file, and what each turns out to be.
import { cellError, type Line, lineError } from "./line.js";

/** Orders and sums are never this many, so memory need not grow with a file that has more. */
const MAX_NUMBERS = 1000;

/** A square that has been read, as far as the lines below it need to know. */
export interface Previous {
  readonly notes: string[];
  /** Whether a number is what its rows sum to, or should. */
  hasSum(value: number): boolean;
}

/** A note such as "lines 1 to 2 were taken as a title". */
export function takenAs(what: string, first: number, last = first): string {
  return `${first === last ? `line ${first} was` : `lines ${first} to ${last} were`} taken as ${what}`;
}

function noteOn(lines: Line[], what: string): string[] {
  const numbers = lines.map((line) => line.number);
  return numbers.length > 0 ? [takenAs(what, Math.min(...numbers), Math.max(...numbers))] : [];
}

export class Between {
  /** The numbers that stand by themselves, and lines like `5 x 5`. */
  readonly numbers: Line[] = [];
  proseLines = 0;
  /** Only the first line of words and the last two are kept. A note needs no more, even if the last is a header. */
  readonly #prose: Line[] = [];

  add(line: Line): void {
    if (line.kind === "prose") {
      this.proseLines++;
      if (this.#prose.push(line) > 3) this.#prose.splice(1, 1);
    } else if (this.numbers.push(line) > MAX_NUMBERS) {
      throw cellError("stray number", this.numbers[0] as Line, 0, "stands alone, and no square follows");
    }
  }

  get isEmpty(): boolean {
    return this.proseLines === 0 && this.numbers.length === 0;
  }

  get firstProse(): Line | undefined {
    return this.#prose[0];
  }

  /** The last line of words, which may name the columns of the square below. */
  get heading(): Line | undefined {
    return this.#prose.at(-1);
  }

  /**
   * Reads these lines as standing above a square of this order, and returns that square's notes. The square before
   * gets a note if its sum is among them.
   */
  readAbove(order: number, firstRow: Line, header: Line | undefined, previous: Previous | undefined): string[] {
    const last = this.numbers.at(-1);
    const orderLine = last?.depth === 0 && last.values[0] === order ? last : undefined;
    const others = this.numbers.filter((line) => line !== orderLine);
    const stray = others.find((line) => !isSumOf(previous, line));
    if (stray) throw strayError(stray, `but the square on line ${firstRow.number} is of order ${order}`);
    previous?.notes.push(...noteOn(others, "a footer"));
    const title = this.#prose.filter((line) => line !== header);
    return [...noteOn(title, "a title"), ...noteOn(orderLine ? [orderLine] : [], "the order")];
  }

  /** Reads these lines as the end of the file. Its very last line may be any number, such as a closing -1. */
  readBelow(previous: Previous): void {
    const lastProse = this.heading?.number ?? 0;
    const isLastLine = (line: Line): boolean => line === this.numbers.at(-1) && line.number > lastProse;
    const stray = this.numbers.find((line) => !isSumOf(previous, line) && !(isPlainNumber(line) && isLastLine(line)));
    if (stray) throw strayError(stray, "but no square follows");
    previous.notes.push(...noteOn([...this.#prose, ...this.numbers], "a footer"));
  }
}

function isPlainNumber({ kind, depth, values }: Line): boolean {
  return kind === "number" && depth === 0 && Number.isInteger(values[0]);
}

function isSumOf(previous: Previous | undefined, line: Line): boolean {
  return previous !== undefined && isPlainNumber(line) && previous.hasSum(line.values[0] as number);
}

function strayError(line: Line, contradiction: string): Error {
  if (line.kind === "size")
    return lineError("stray number", line, `this gives order ${line.values[0]}, ${contradiction}`);
  if (!isPlainNumber(line)) return cellError("stray number", line, 0, "stands alone, and is no part of a square");
  return cellError("stray number", line, 0, `stands alone like an order, ${contradiction}`);
}
