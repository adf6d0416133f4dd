// Stage 4: finds the squares in each block. It holds a square's first lines until they show its layout.
import { counted } from "../../common/wording.js";
import { Between } from "./between.js";
import type { BlockSink } from "./blocks.js";
import { countsFrom, requireZeroIsNoCell } from "./headers.js";
import { layoutOf } from "./layout.js";
import { kept, type Line, lineError } from "./line.js";
import type { Rows } from "./rows.js";
import { isFlatSquare, linesNeeded, type Rules } from "./view.js";

/** What stands between two squares of one block. Nothing is ever added to it. */
const NOTHING = /* @__PURE__ */ new Between();

/** For squares whose rows stand on lines of their own. */
export class Squares implements BlockSink {
  readonly #rules: Rules;
  readonly #rows: Rows;
  #above = NOTHING;
  #held: Line[] = [];

  constructor(rules: Rules, rows: Rows) {
    this.#rules = rules;
    this.#rows = rows;
  }

  beginBlock(above: Between): void {
    this.#above = above;
  }

  add(line: Line): void {
    if (this.#rows.isInSquare) {
      this.#rows.add(line);
      return;
    }
    this.#held.push(kept(line));
    while (this.#held[0] && this.#held.length >= linesNeeded(this.#held[0])) this.#readHeld();
  }

  endBlock(interruption: Line | undefined): void {
    if (this.#holdsFlatSquare()) {
      // The block is not ended here, which would make the verdict sure. This could also be the first row of a larger
      // square that a stray line interrupts, and then an error follows.
      this.#rows.addFlat(this.#held.splice(0), this.#above);
      return;
    }
    while (this.#held.length > 0) this.#readHeld();
    this.#rows.endBlock(interruption);
  }

  /** Whether the whole block is one line of n² numbers. Among many squares, one that counts from 0 is a header. */
  #holdsFlatSquare(): boolean {
    const [line] = this.#held;
    const isWholeBlock = this.#held.length === 1 && this.#above !== NOTHING;
    if (!line || !isWholeBlock || !isFlatSquare(line.width, 3)) return false;
    return this.#rules.isAlone || countsFrom(line) !== 0;
  }

  /** Begins a square, and passes on as many of the held lines as belong to it. */
  #readHeld(): void {
    const lines = this.#held;
    const rows = this.#rows;
    rows.expectSquareAt(lines[0] as Line);
    const layout = layoutOf(lines, this.#above.heading, this.#rules);
    let used = layout.header === lines[0] ? 1 : 0;
    rows.begin(layout, lines[used] as Line, this.#above);
    while (used < lines.length && rows.isInSquare) rows.add(lines[used++] as Line);
    this.#held = lines.slice(used);
    this.#above = NOTHING;
  }

  addList(list: Line[], above: Between): void {
    this.#rows.addFlat(list, above);
    this.#rows.endBlock(undefined);
  }

  end(below: Between): void {
    this.#rows.end(below);
  }
}

/** For files in which each line is a whole square. */
export class FlatSquares implements BlockSink {
  readonly #rules: Rules;
  readonly #rows: Rows;
  #above = NOTHING;
  #header: Line | undefined;

  constructor(rules: Rules, rows: Rows) {
    this.#rules = rules;
    this.#rows = rows;
  }

  beginBlock(above: Between): void {
    this.#above = above;
  }

  add(line: Line): void {
    if (!isFlatSquare(line.width, 1)) {
      throw lineError("bad row", line, `a list of ${counted(line.width, "number")} is no square`);
    }
    if (!this.#header && countsFrom(line) === 0) {
      requireZeroIsNoCell(line, Math.sqrt(line.width), this.#rules);
      this.#header = line;
      return;
    }
    this.addList([line], this.#above);
  }

  endBlock(): void {
    if (this.#header) throw lineError("cut short", this.#header, "this is a header, but no square follows it");
  }

  addList(list: Line[], above: Between): void {
    this.#rows.addFlat(list, above, this.#header);
    this.#rows.endBlock(undefined);
    this.#above = NOTHING;
    this.#header = undefined;
  }

  end(below: Between): void {
    this.#rows.end(below);
  }
}
