// Tells from a file's first bytes which reader it needs.
import type { Checker } from "./checker.js";
import { ReadError } from "./error.js";
import { NpyReader } from "./npy.js";
import type { Mode } from "./options.js";
import { textReader } from "./text/index.js";
import type { Verdicts } from "./verdicts.js";

/** How many bytes it takes to tell. The first few dozen of a `raw` file can pass for text. */
export const START_BYTES = 1024;

/** Takes a file's bytes in order, and adds the report of each square to the verdicts. */
export interface Reader {
  write(bytes: Uint8Array): void;
  end(): void;
}

/** It shows by its byte-order mark, or by a zero in every other byte, for the first line or so. */
const UTF_16 = /^(\xff\xfe|\xfe\xff|\0?([\t\n\r -~]\0){6})/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file
const BINARY = /[\0-\x06\x0e-\x19\x1c-\x1f]|^%PDF-/;
const NPY_FILE = /^\x93NUMPY/;
const MAT_FILE = /^MATLAB \d\.\d MAT-file/;
const JSON_OBJECT = /^[\s\xef\xbb\xbf[]*\{\s*"[^"]*"\s*:/;

export function readerFor(bytes: Uint8Array, checker: Checker, mode: Mode, verdicts: Verdicts): Reader {
  const start = String.fromCharCode(...bytes.subarray(0, START_BYTES));
  if (NPY_FILE.test(start)) return new NpyReader(checker, mode, verdicts);
  if (UTF_16.test(start)) throw new ReadError("encoding", "the file is UTF-16, not UTF-8: save it as UTF-8");
  if (MAT_FILE.test(start)) {
    throw new ReadError("binary", "this is not a text file, nor npy, but a MAT-file: save the square as CSV or npy");
  }
  if (BINARY.test(start)) {
    throw new ReadError("binary", "this is not a text file, nor npy: save the square as CSV or npy, uncompressed");
  }
  if (JSON_OBJECT.test(start)) {
    throw new ReadError("unsupported", "JSON objects are not read: save the list of rows by itself");
  }
  return textReader(checker, mode, verdicts);
}
