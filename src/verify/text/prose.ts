// Tells a line of words, which cannot be a row, from a line of numbers.
import { SEPARATORS } from "../../common/separators.js";
import { cellText, type Line } from "./line.js";
import { isNumeral } from "./numerals.js";
import { ANY_SEPARATORS, SAMPLE_LENGTH } from "./splitting.js";

/** What programs write where a number is lacking. */
const NOT_A_NUMBER = /^\W*(nan|n\/?a|null|none|nil|undefined|missing|inf(inity)?|true|false|#[a-z/0]+[!?])\W*$/i;
/** A number with one stray character after it, such as `7x`, or with bytes in it that are not UTF-8. */
const MISTYPED = /^[+-]?\d+(\.\d+)?\D$|^\d[\d\ufffd]*$/;
/** More numbers than a date or a time has, joined by some unknown separator, as in `8:1:6:3:5:7:4:9:2`. */
const RUN_TOGETHER = /^\d+([^\p{L}\d]+\d+){4}/u;
/** `3 February 2026` and `February 3, 2026` have more numbers than words, yet are common titles. */
const SPELLED_DATE = /\b(\d\d? )?(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z.]{0,6} (\d\d?,? )?\d{4}\b/gi;
/** `5 x 5` has more numbers than words too. The sign × is escaped, since the build leaves patterns as they are. */
const SPELLED_SIZE = /^\s*(\d+) ?[x\u00d7*] ?\1$/i;
/** A line that starts with this many numbers could be a row, however long a remark follows them. */
const ROW_START = 3;
/** Only the start of a long token is looked at, since some of these patterns backtrack. */
const MAX_TOKEN_LENGTH = 200;

export function isRunTogether(token: string): boolean {
  return RUN_TOGETHER.test(token.slice(0, MAX_TOKEN_LENGTH));
}

function marksLackOfNumber(token: string): boolean {
  return NOT_A_NUMBER.test(token.slice(0, MAX_TOKEN_LENGTH));
}

/** A number, or something that was meant to be one. */
function standsForNumber(token: string): boolean {
  return isNumeral(token) || marksLackOfNumber(token) || MISTYPED.test(token) || isRunTogether(token);
}

/** Anything else that has a letter, a digit or × in it, so `5x5`, `09:30:00` and `(1688)` are words. */
export function isWord(token: string): boolean {
  return /[\p{L}\p{N}\ufffd#\u00d7]/u.test(token) && !standsForNumber(token);
}

/** Whether a cell may belong to a label. One that ends in a colon does, though `3:` looks like a mistyped number. */
export function isLabel(cell: string): boolean {
  return cell.endsWith(":") || !standsForNumber(cell);
}

export function startsWithLabel(line: Line): boolean {
  return Number.isNaN(line.values[0]) && isLabel(cellText(line, 0));
}

function tokensOf(text: string, separator: string | RegExp): string[] {
  return text.split(separator).map((token) => token.trim().slice(0, MAX_TOKEN_LENGTH));
}

function areHalfWords(tokens: string[]): boolean {
  return tokens.filter(isWord).length >= tokens.filter(standsForNumber).length;
}

/** Whether a line is at least half words, whichever separator splits it. So `not a number,7,7` is a damaged row. */
export function isProse(line: string): boolean {
  const text = line
    .slice(0, SAMPLE_LENGTH)
    .replace(SPELLED_DATE, "date")
    .replace(SPELLED_SIZE, "size")
    .replace(/["'$]/g, "");
  const tokens = tokensOf(text, ANY_SEPARATORS).filter(Boolean);
  const startsLikeRow = tokens.length >= ROW_START && tokens.slice(0, ROW_START).every(standsForNumber);
  if (startsLikeRow || !areHalfWords(tokens)) return false;
  return SEPARATORS.every(({ mark }) => mark === " " || !text.includes(mark) || areHalfWords(tokensOf(text, mark)));
}
