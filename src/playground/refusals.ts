// Why something could not be checked, in words for a pupil.
import { ReadError, type ReadErrorKind } from "magic-square-wasm";
import { describePlace, MORE_ROWS_FOLLOW } from "../verify/fault-wording.js";
import { element, PAGE_STYLE, sentence } from "./dom.js";

/** What is said in place of the library's own words. */
const OWN_WORDS: Partial<Record<ReadErrorKind, (error: ReadError) => string>> = {
  binary: () => "this is not a text file, so its numbers cannot be read. Type them in, or choose a CSV or npy file",
  "several squares": ({ line }) =>
    `there are more rows here than one square has${line ? `, from line ${line} on` : ""}. Check one square at a time`,
};

/** The errors that totals above or at the left give, or the names of rows with no header. None can name that cause. */
const SHEET_ERRORS: ReadErrorKind[] = ["several squares", "flat squares", "cut short", "labels", "bad cell", "bad row"];
const SHEET_ADVICE = "From a spreadsheet, paste only the cells, without their totals or names.";

/** Cells that are copied from a spreadsheet come as one block of lines, with tabs between them. */
function mayBeFromSheet(text: string): boolean {
  const lines = text.trim().split("\n");
  return text.includes("\t") && lines.length >= 3 && !lines.includes("");
}

function withSheetAdvice(message: HTMLElement, error: Error): HTMLElement {
  const mayHelp = error instanceof ReadError && error.line !== undefined && SHEET_ERRORS.includes(error.kind);
  if (mayHelp) message.append(` ${SHEET_ADVICE}`);
  return message;
}

/** The library's words, with the place counted from 1. */
function inWords({ reason, line, row, column }: ReadError): string {
  if (line !== undefined) return `line ${line}: ${reason}`;
  if (row !== undefined && column !== undefined) return `${describePlace({ row, column }, PAGE_STYLE)}: ${reason}`;
  return reason;
}

export function fileRefusal(error: Error): HTMLElement {
  let words = error.message;
  if (error instanceof ReadError) words = (OWN_WORDS[error.kind] ?? inWords)(error);
  // Browsers call this a network error.
  const isUnreadable = error instanceof TypeError || error instanceof DOMException;
  if (isUnreadable) words = "this cannot be read: it is a folder, or it has changed or moved";
  return withSheetAdvice(element("p", sentence(words), "error"), error);
}

/** Text that is still being typed gets a calm hint, and never an error. */
export function unfinished(reason: string): HTMLElement {
  return element("p", `Not a whole square yet: ${reason}.`, "hint");
}

function hintOn(error: Error): HTMLElement {
  if (!(error instanceof ReadError)) return element("p", sentence(error.message), "error");
  const ownWords = OWN_WORDS[error.kind];
  if (ownWords) return element("p", sentence(ownWords(error)), "hint");
  const hasWholeSquare = error.reason.startsWith(MORE_ROWS_FOLLOW);
  if (hasWholeSquare) return element("p", sentence(inWords(error)), "hint");
  if (error.kind === "empty" || error.kind === "no square") return unfinished("type its numbers, one row to a line");
  if (error.kind === "cut short" || error.kind === "labels")
    return unfinished("it needs as many rows as each row has numbers");
  return unfinished(inWords(error));
}

export function typingHint(error: Error, text: string): HTMLElement {
  return mayBeFromSheet(text) ? withSheetAdvice(hintOn(error), error) : hintOn(error);
}
