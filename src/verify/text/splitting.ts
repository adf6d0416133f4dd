// Splits text into rows, and a row into cells.
import { SEPARATORS, type Separator } from "../../common/separators.js";
import { grouped, plainForms } from "../../common/wording.js";
import { ReadError } from "../error.js";
import { MAX_FLAT_ORDER, MAX_LINE_CELLS } from "./line.js";
import { isNumeral } from "./numerals.js";

/** Every separator, escaped for a character class. */
const MARKS = /* @__PURE__ */ SEPARATORS.map(({ mark }) => `\\${mark}`).join("");
/** What stands between two cells, whichever separator is used. */
export const ANY_SEPARATORS = /* @__PURE__ */ new RegExp(`[\\s${MARKS}]+`);
/** The start of a long line is enough to tell its separator, and whether it is words. */
export const SAMPLE_LENGTH = 4096;

/**
 * LaTeX's `\\` and `\\[1em]`, its `\begin` and `\end` with their arguments, and its rules. An argument is matched a run
 * of plain characters at a time, since a choice at each character would overflow the stack.
 */
const LATEX =
  /\\\\(?:\[[\w.]+\])?|\\(?:begin|end|cline)(?:\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\})+|\\(?:hline|[a-z]{3,6}rule|cr)\b/;
/** An empty row, a table's ruled line, or what is left around brackets. */
const BLANK = /* @__PURE__ */ new RegExp(`^[\\s${MARKS}"')+=:_\\-\u2500-\u257f]*$`);

/** Writes look-alikes in the one way that the rest of the reader knows. */
function folded(text: string): string {
  return plainForms(text)
    .replaceAll("\u3001", ",") // This is the ideographic comma.
    .replace(/[\u2502\u2503\u2551]/g, "|") // These are the uprights of a drawn box.
    .replace(/\[,(\d+)\]|\[(\d+),\]/g, "[$1$2]") // The commas in R's labels separate nothing.
    .replace(/^\s*\[\[?(\d+)\]\]?\s*$/, "$1") // This numbers an item of R's list, or is a square of order 1.
    .replace(/^(\s*)\{\}/, "$1"); // This is LaTeX's empty corner.
}

function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (ANY_SEPARATORS.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** How many integers stand in a text, between spaces or commas. It is 0 if anything else does. */
function countPlainNumbers(text: string): number {
  return /^[\d ,+-]+$/.test(text) ? (text.match(/\d+/g)?.length ?? 0) : 0;
}

/** Splits `8 1 6; 3 5 7; 4 9 2` or `8 1 6 / 3 5 7 / 4 9 2` into its rows, and leaves any other line whole. */
function rowsOnOneLine(text: string, line: number): string[] {
  const parts = text.split(/;|\/(?![a-z])/i).map((part) => part.trim()); // The slash in N/A ends no row.
  if (parts.length === 1) return [text];
  const widths = parts.map(countPlainNumbers);
  const rows = parts.filter((_, index) => (widths[index] as number) > 1);
  const areMostRows = 2 * rows.length > parts.length;
  if (!areMostRows) return [text];
  if (!rows.every(isNumeral) || text.includes("/")) return parts;
  // Each part could also be one cell, such as `17,00` or `1 234`. The shape tells, unless it is a square's.
  const isSquare = parts.length > 2 && widths.every((width) => width === parts.length);
  if (!isSquare) return [text];
  if (text.includes("; ")) return parts;
  const reason =
    "this could be a square, or one row with thousands separators; put each row on a line, in plain integers";
  throw new ReadError("ambiguous", reason, { line });
}

/** Refuses a line of too many cells by counting them, since splitting it would take fifty times its own memory. */
function checkLength(text: string, line: number): void {
  if (text.length <= MAX_LINE_CELLS) return;
  // In a Unicode pattern each blank of a run takes room on the stack, so a long run is taken in parts.
  const cellEnd = /\s{0,999}[^\p{L}\p{N}\s."'+-]\s{0,999}|\s{1,999}/gu;
  // The cells may have a mark at either edge.
  for (let ends = 0; ends <= MAX_LINE_CELLS + 1; ends++) if (!cellEnd.test(text)) return;
  const reason = `the row is longer than a flat list of order ${grouped(MAX_FLAT_ORDER)}, the limit`;
  throw new ReadError("limit", reason, { line });
}

/** The rows in a segment of a file, without the blank ones. */
export function splitRows(segment: string, line: number): string[] {
  checkLength(segment, line);
  const rows = segment.split(LATEX).map(folded);
  return rows.filter((row) => !BLANK.test(row)).flatMap((row) => rowsOnOneLine(withoutEmptyEnd(row), line));
}

/** Whether a line that holds no row draws a rule, such as `|---|` or `\hline`, and so is not simply blank. */
export function isRuled(text: string): boolean {
  return /[-=_\\\u2500-\u257f]/.test(text);
}

/** Whether a cell between tabs is several numbers, as when someone types spaces and tabs by turns. */
function isSeveralNumbers(cell: string): boolean {
  return /\d +-?\d/.test(cell) && !isNumeral(cell.trim());
}

/** A tab beside a comma only pads the cell, and one among spaces is just another blank. */
function isSplitByTabs(text: string): boolean {
  return /[^\s,] *\t\s*[^\s,]/.test(text) && !text.split("\t").some(isSeveralNumbers);
}

function separatorOf(text: string): Separator {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"/g, "x");
  const splits = ({ mark }: Separator): boolean =>
    mark === " " || (mark === "\t" ? isSplitByTabs(sample) : sample.includes(mark));
  return SEPARATORS.find(splits) as Separator;
}

function splitAt(mark: string, text: string): string[] {
  if (mark === " ") return text.split(/\s+/);
  if (!text.includes('"')) return text.split(mark);
  const cells: string[] = [];
  const cell = new RegExp(`(?: *"[^"]*")?[^\\${mark}]*`, "y");
  while (cell.lastIndex <= text.length) {
    cells.push(cell.exec(text)?.[0] ?? "");
    cell.lastIndex++; // This steps over the separator.
  }
  return cells;
}

/** Takes off quotes, or LaTeX's dollar signs. */
function unquoted(cell: string): string {
  const isQuoted = cell.length > 1 && /^["'$]/.test(cell) && cell.at(-1) === cell[0];
  return isQuoted ? cell.slice(1, -1).trim() : cell;
}

export interface Split {
  readonly separator: Separator;
  /** How many empty cells stood before the first that is not. */
  readonly margin: number;
  /** Trimmed and unquoted, without the empty ones at either end. */
  readonly cells: string[];
}

/** Only what stands between cells can be the separator, so `| 104 109 102 |` has three. */
export function splitCells(row: string): Split {
  const edge = ANY_SEPARATORS.test(row.charAt(0)) ? (ANY_SEPARATORS.exec(row)?.[0] ?? "") : "";
  const text = row.slice(edge.length);
  const separator = separatorOf(text);
  const { mark } = separator;
  const cells = splitAt(mark, text);
  for (let index = 0; index < cells.length; index++) cells[index] = unquoted((cells[index] as string).trim());
  // A bar at the edge is a frame. Any other mark that is not the separator belongs to the cell, as in `,5 7 9`.
  const stuckToFirst = edge.replaceAll(mark, "").replace(/[\s|]+/g, "");
  if (cells.length > 1) cells[0] = stuckToFirst + cells[0];
  const emptyAtEdge = mark === " " ? 0 : edge.split(mark).length - 1;
  const emptyInQuotes = Math.max(cells.findIndex(Boolean), 0);
  while (cells.at(-1) === "") cells.pop();
  cells.splice(0, emptyInQuotes);
  return { separator, margin: emptyAtEdge + emptyInQuotes, cells };
}
