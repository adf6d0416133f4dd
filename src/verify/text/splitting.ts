// Splits text into rows, and a row into cells.
import { plainForms } from "../../common/wording.js";
import { ReadError } from "../error.js";
import { isNumeral } from "./numerals.js";

/** LaTeX's `\\` and `\\[1em]`, its `\begin` and `\end` with their arguments, and its rules. */
const LATEX = /\\\\(?:\[[\w.]+\])?|\\(?:begin|end|cline)(?:\{(?:[^{}]|\{[^{}]*\})*\})+|\\(?:hline|[a-z]{3,6}rule|cr)\b/;
/** An empty row, a table's ruled line, or what is left around brackets. */
const BLANK = /^[\s,;|&"')+=:_\-\u2500-\u257f]*$/;
const SEPARATOR = /[\s,;|&]/;

/** Writes look-alikes in the one way that the rest of the reader knows. */
function folded(text: string): string {
  return plainForms(text)
    .replaceAll("\u3001", ",") // This is the ideographic comma.
    .replace(/[\u2502\u2503\u2551]/g, "|") // These are the uprights of a drawn box.
    .replace(/\[,(\d+)\]|\[(\d+),\]/g, "[$1$2]") // The commas in R's labels separate nothing.
    .replace(/^(\s*)\{\}/, "$1"); // This is LaTeX's empty corner.
}

function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (SEPARATOR.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** How many integers stand in a text, between spaces or commas. It is 0 if anything else does. */
function countPlainNumbers(text: string): number {
  return /^[\d ,+-]+$/.test(text) ? (text.match(/\d+/g)?.length ?? 0) : 0;
}

/** Splits `8 1 6; 3 5 7; 4 9 2` or `8 1 6 / 3 5 7 / 4 9 2` into its rows, and leaves any other line whole. */
function rowsOnOneLine(text: string, line: number): string[] {
  const parts = text.split(/[;/]/).map((part) => part.trim());
  const widths = parts.map(countPlainNumbers);
  if (parts.length === 1 || widths.some((width) => width < 2)) return [text];
  if (!parts.every(isNumeral) || text.includes("/")) return parts;
  // Each part could also be one cell, such as `17,00` or `1 234`. The shape tells, unless it is a square's.
  const isSquare = parts.length > 2 && widths.every((width) => width === parts.length);
  if (!isSquare) return [text];
  if (text.includes("; ")) return parts;
  const reason =
    "this could be a square, or one row with thousands separators; put each row on a line, in plain integers";
  throw new ReadError("ambiguous", reason, { line });
}

/** The rows in a piece of a file, without the blank ones. */
export function splitRows(piece: string, line: number): string[] {
  const rows = piece.split(LATEX).map(folded);
  return rows.filter((row) => !BLANK.test(row)).flatMap((row) => rowsOnOneLine(withoutEmptyEnd(row), line));
}

/** Whether a cell between tabs is several numbers, as when someone types spaces and tabs by turns. */
function isSeveralNumbers(cell: string): boolean {
  return /\d +-?\d/.test(cell) && !isNumeral(cell.trim());
}

function separatorOf(text: string): string {
  const unquotedText = text.replace(/"[^"]*"/g, "x");
  for (const mark of "&|;") if (unquotedText.includes(mark)) return mark;
  // A tab beside a comma only pads the cell.
  const hasTabBetweenCells = /[^\s,] *\t\s*[^\s,]/.test(unquotedText);
  if (hasTabBetweenCells && !unquotedText.split("\t").some(isSeveralNumbers)) return "\t";
  return unquotedText.includes(",") ? "," : " ";
}

function splitAt(separator: string, text: string, limit: number): string[] {
  if (separator === " ") return text.split(/\s+/, limit);
  if (!text.includes('"')) return text.split(separator, limit);
  const cells: string[] = [];
  const cell = new RegExp(`(?: *"[^"]*")?[^${separator}]*`, "y");
  while (cell.lastIndex <= text.length && cells.length < limit) {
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
  readonly separator: string;
  /** How many empty cells stood before the first that is not. */
  readonly margin: number;
  /** Trimmed and unquoted, without the empty ones at either end. */
  readonly cells: string[];
}

/** Gives at most `limit` cells. Only what stands between cells can be the separator, so `| 104 109 102 |` has three. */
export function splitCells(row: string, limit: number): Split {
  const edge = /^[\s,;|&]*/.exec(row)?.[0] ?? "";
  const text = row.slice(edge.length);
  const separator = separatorOf(text);
  const cells = splitAt(separator, text, limit).map((cell) => unquoted(cell.trim()));
  // A bar at the edge is a frame. Any other mark that is not the separator belongs to the cell, as in `,5 7 9`.
  const stuckToFirst = edge.replaceAll(separator, "").replace(/[\s|]/g, "");
  if (cells.length > 1) cells[0] = stuckToFirst + cells[0];
  const emptyAtEdge = separator === " " ? 0 : edge.split(separator).length - 1;
  const emptyInQuotes = Math.max(cells.findIndex(Boolean), 0);
  return {
    separator,
    margin: emptyAtEdge + emptyInQuotes,
    cells: cells.slice(emptyInQuotes, cells.findLastIndex(Boolean) + 1),
  };
}
