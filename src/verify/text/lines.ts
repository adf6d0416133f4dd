// Stage 2: makes each piece into lines of cells, and says what kind of line each is. Blank lines end here.
import { grouped } from "../../common/wording.js";
import type { Workspace } from "../checker.js";
import { ReadError } from "../error.js";
import { type Line, MAX_FLAT_ORDER } from "./line.js";
import { valueOfCell } from "./numerals.js";
import type { Piece, PieceSink } from "./pieces.js";
import { isProse } from "./prose.js";
import { splitCells, splitRows } from "./splitting.js";

const SIZE = /^\s*(\d+) ?[x×*] ?\1$/i;
const MAX_CELLS = MAX_FLAT_ORDER ** 2;
const COMMA = 0x2c;

export interface LineSink {
  add(line: Line): void;
  /** A bracket that held several rows has closed. */
  endList(): void;
  end(): void;
}

/** Every list within a list is a row, however short. */
function kindOfNumbers(width: number, depth: number): Line["kind"] {
  return width === 1 && depth < 2 ? "number" : "cells";
}

function hasDecimals(width: number, points: number): boolean {
  return points >= Math.max(width - 1, 1);
}

/** Reads one row of text, however it is written. */
export function readLine(text: string, number: number, depth: number): Line {
  const size = depth === 0 ? SIZE.exec(text)?.[1] : undefined;
  const { separator, margin, cells } = splitCells(text, MAX_CELLS + 1);
  if (cells.length > MAX_CELLS) {
    const reason = `the row is longer than a flat list of order ${grouped(MAX_FLAT_ORDER)}, the limit`;
    throw new ReadError("limit", reason, { line: number });
  }
  const width = cells.length;
  let kind = kindOfNumbers(width, depth);
  if (size) kind = "size";
  else if (depth < 2 && isProse(text)) kind = "prose";
  const values = (size ? [size] : cells).map((cell) => {
    const value = valueOfCell(cell, separator);
    return typeof value === "number" ? value : Number.NaN;
  });
  const points = cells.filter((cell) => cell.includes(".")).length;
  const written = { text, cells };
  return { kind, number, depth, separator, margin, width, values, hasDecimals: hasDecimals(width, points), written };
}

export class Lines implements PieceSink {
  readonly #workspace: Workspace;
  readonly #next: LineSink;
  readonly #decoder = new TextDecoder();
  /** The separator of the last row, with which the kernel tries the next. */
  #separator = ",";

  constructor(workspace: Workspace, next: LineSink) {
    this.#workspace = workspace;
    this.#next = next;
  }

  add(piece: Piece): void {
    const { bytes } = this.#workspace;
    const isCommaBetweenLists = piece.end === piece.start + 1 && bytes[piece.start] === COMMA && !piece.isInnerList;
    if (isCommaBetweenLists) return;
    const plain = this.#parseInKernel(piece);
    if (plain) this.#next.add(plain);
    else this.#readAsText(piece);
  }

  /** The fast way, which takes a row of plain integers. */
  #parseInKernel({ start, end, line, depth }: Piece): Line | undefined {
    const { kernel, parsed } = this.#workspace;
    const width = kernel.parseRow(start, end, this.#separator.charCodeAt(0));
    if (width < 1) return undefined;
    return {
      kind: kindOfNumbers(width, depth),
      number: line,
      depth,
      separator: this.#separator,
      margin: this.#separator === " " ? 0 : kernel.parsedMargin(),
      width,
      values: parsed,
      hasDecimals: hasDecimals(width, kernel.parsedPoints()),
      written: undefined,
    };
  }

  #readAsText({ start, end, line: number, depth, isInnerList }: Piece): void {
    const rows = splitRows(this.#decoder.decode(this.#workspace.bytes.subarray(start, end)), number);
    if (isInnerList && rows.length === 0) throw new ReadError("bad row", "a row is empty", { line: number });
    for (const row of rows) {
      const line = readLine(row, number, depth);
      if (line.kind === "cells") this.#separator = line.separator;
      this.#next.add(line);
    }
  }

  endList(): void {
    this.#next.endList();
  }

  end(): void {
    this.#next.end();
  }
}
