// Reads NumPy's binary format, versions 1 to 3: squares of integers or floats, in either byte order and layout.
import { counted } from "../common/wording.js";
import type { Checker } from "./checker.js";
import { ReadError } from "./error.js";
import { type Header, parseHeader } from "./npy-header.js";
import type { Mode } from "./options.js";
import { reportOn } from "./report.js";
import type { Verdicts } from "./verdicts.js";

/** The signature, the version, and the header's length in two or four bytes. */
const PREAMBLE_BYTES = 12;
/** NumPy's own reader stops at this length too. */
const MAX_HEADER_BYTES = 10_000;

/** Gathers one thing at a time in the checker's input area: the preamble, the header, and then each row. */
export class NpyReader {
  readonly #checker: Checker;
  readonly #mode: Mode;
  readonly #verdicts: Verdicts;
  #header: Header | undefined;
  #squaresRead = 0;
  #gatheredBytes = 0;
  #wantedBytes = PREAMBLE_BYTES;

  constructor(checker: Checker, mode: Mode, verdicts: Verdicts) {
    this.#checker = checker;
    this.#mode = mode;
    this.#verdicts = verdicts;
  }

  write(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ) {
      if (this.#squaresRead === this.#header?.squares) {
        throw new ReadError("unsupported", "the npy file goes on after its last cell: save one array in a file");
      }
      const piece = bytes.subarray(at, at + this.#wantedBytes - this.#gatheredBytes);
      this.#checker.bytes.set(piece, this.#gatheredBytes);
      this.#gatheredBytes += piece.length;
      at += piece.length;
      if (this.#gatheredBytes < this.#wantedBytes) return;
      if (this.#header) this.#readRow(this.#header);
      else if (this.#wantedBytes === PREAMBLE_BYTES) this.#readPreamble();
      else this.#readHeader();
    }
  }

  end(): void {
    if (!this.#header) throw new ReadError("cut short", "the npy file is cut short in its header");
    const { squares, order } = this.#header;
    if (this.#squaresRead === squares) return;
    const rows = this.#squaresRead * order + this.#checker.rowsAdded;
    throw new ReadError("cut short", `the npy file is cut short: ${counted(rows, "row")} of ${squares * order}`);
  }

  #view(): DataView {
    return new DataView(this.#checker.bytes.buffer, this.#checker.bytes.byteOffset);
  }

  #readPreamble(): void {
    const view = this.#view();
    const version = view.getUint8(6);
    if (version < 1 || version > 3) {
      throw new ReadError("unsupported", `npy version ${version} is unknown: 1 to 3 can be read`);
    }
    this.#wantedBytes = version === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
    if (this.#wantedBytes <= PREAMBLE_BYTES || this.#wantedBytes > MAX_HEADER_BYTES) {
      const claim = counted(this.#wantedBytes, "byte");
      throw new ReadError("unsupported", `the npy header claims ${claim}: the file is damaged`);
    }
  }

  #readHeader(): void {
    const checker = this.#checker;
    const text = String.fromCharCode(...checker.bytes.subarray(0, this.#gatheredBytes));
    this.#header = parseHeader(text, this.#mode);
    checker.begin(this.#header.order);
    checker.isTransposed = this.#header.isTransposed;
    this.#wantedBytes = this.#header.order * this.#header.cellBytes;
    this.#gatheredBytes = 0;
  }

  #readRow({ squares, order, get, cellBytes, isLittleEndian }: Header): void {
    const checker = this.#checker;
    const view = this.#view();
    const { parsed } = checker;
    for (let column = 0; column < order; column++) parsed[column] = get(view, column * cellBytes, isLittleEndian);
    checker.addRow(parsed);
    this.#gatheredBytes = 0;
    if (checker.rowsAdded < order) return;
    this.#squaresRead++;
    this.#verdicts.add(reportOn(checker, [], this.#mode === "one" ? undefined : this.#squaresRead));
    this.#verdicts.confirm();
    if (this.#squaresRead < squares) checker.begin(order);
  }
}
