// A checked output: the piece of it that is wanted, and that piece's bytes.
import type { FormatRow } from "../formats/format.js";
import { FORMATS, type Format } from "../formats/index.js";
import type { Plan } from "../plan.js";
import { areaOf } from "../region.js";
import { theScratch } from "../wasm/scratch.js";
import { checkOutput, type Output } from "./options.js";
import { type Piece, partPiece, rangePiece, wholePiece } from "./pieces.js";
import { type Stretch, sizeOf, wholeOf } from "./stretches.js";

export interface Chunk {
  /** This is usually a view of a scratch memory, so use or copy it before calling the library again. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The cells written so far, this chunk's included. */
  readonly cells: number;
}

export class Encoding {
  readonly format: Format;
  readonly piece: Piece;
  readonly #whole: Stretch[];

  constructor(plan: Plan, output: Output) {
    const { format, part, range } = checkOutput(output);
    const region = areaOf(plan, output);
    const row: FormatRow = FORMATS[format];
    this.format = format;
    this.#whole = row.layOut(region, output).map(wholeOf);
    let piece: Piece | undefined;
    if (part) piece = partPiece(this.#whole, ...part);
    else if (range) piece = rangePiece(this.#whole, region, ...range);
    else piece = wholePiece(this.#whole, region);
    if (!piece) throw new RangeError(`${format} cannot be written in parts: choose rows and columns, or bytes`);
    this.piece = piece;
  }

  wholeLength(): bigint {
    return sizeOf(this.#whole);
  }

  /** The piece in chunks of about `chunkBytes`. Each is made in the memory that `nextScratch` gives. */
  *chunks(chunkBytes: number, nextScratch = theScratch): Generator<Chunk, void, undefined> {
    const { stretches, skip, length } = this.piece.span();
    let bytesToSkip = skip;
    let bytesGiven = 0;
    let cellsEncoded = 0;
    for (const { section, from, to } of stretches) {
      const itemsPerChunk = Math.max(Math.floor(chunkBytes / section.itemBytes), 1);
      for (let first = from; first < to && bytesGiven < length; first += itemsPerChunk) {
        const end = Math.min(first + itemsPerChunk, to);
        const encoded = section.encode(first, end, nextScratch());
        const bytes = encoded.subarray(bytesToSkip, bytesToSkip + length - bytesGiven);
        bytesToSkip = Math.max(bytesToSkip - encoded.length, 0);
        bytesGiven += bytes.length;
        if (section.area) cellsEncoded += end - first;
        if (bytes.length > 0) yield { bytes, cells: this.piece.progress(cellsEncoded, bytesGiven) };
      }
    }
  }
}
