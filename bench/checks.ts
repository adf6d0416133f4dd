// What a benchmark's output must be. Timing starts only after these agree.
import { createHash } from "node:crypto";
import type { MagicSquare, Output, Region } from "magic-square-wasm";
import type { Runner } from "./race.js";

export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export async function digest(chunks: Chunks): Promise<string> {
  const hash = createHash("sha1");
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

export function sameCells(actual: Int32Array, expected: Int32Array): boolean {
  const bytes = (cells: Int32Array): Buffer => Buffer.from(cells.buffer, cells.byteOffset, cells.byteLength);
  return bytes(actual).equals(bytes(expected));
}

export async function drain(stream: ReadableStream<Uint8Array>): Promise<number> {
  const reader = stream.getReader();
  let bytes = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) bytes += next.value.length;
  return bytes;
}

/** The machine's limit for writing these bytes. Not zero, which some processors write by a faster route. */
export function memset(cells: Int32Array): Runner<Uint8Array> {
  const bytes = new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);
  return { run: () => bytes.fill(1), check: () => bytes.at(-1) === 1 };
}

/** Checks a spread of a region's cells with `locate`, whose formulas are the inverse of those that made them. */
export function holdsRegion(
  square: MagicSquare,
  region: Region,
  cell: (row: number, column: number) => unknown,
): boolean {
  const { rows: [top, bottom] = [0, square.order], columns: [left, right] = [0, square.order] } = region;
  return Array.from({ length: 1001 }, (_, step) => step).every((step) => {
    const row = Math.floor(((bottom - top - 1) * step) / 1000);
    const column = Math.floor(((right - left - 1) * ((step * 373) % 1001)) / 1000);
    const found = square.locate(Number(cell(row, column)));
    return found.row === top + row && found.column === left + column;
  });
}

/** The same for a region's bytes in any format. */
export function holdsOutput(square: MagicSquare, output: Output, bytes: Buffer): boolean {
  const [left, right] = output.columns ?? [0, square.order];
  const [top, bottom] = output.rows ?? [0, square.order];
  const width = right - left;
  if (output.format === "npy") {
    const size = (bytes.length - 128) / (width * (bottom - top));
    const read = (at: number): number | bigint => (size === 4 ? bytes.readInt32LE(at) : bytes.readBigInt64LE(at));
    return holdsRegion(square, output, (row, column) => read(128 + size * (row * width + column)));
  }
  if (output.format === "svg") {
    const numbers = bytes.toString().match(/\d+(?=<\/text>)/g) ?? [];
    return holdsRegion(square, output, (row, column) => numbers[row * width + column]);
  }
  const lines = bytes.toString("latin1").split("\n");
  let cells: { row: number; all: string[] } | undefined;
  const cell = (row: number, column: number): string | undefined => {
    if (cells?.row !== row) cells = { row, all: lines[row]?.match(/\d+/g) ?? [] };
    return cells.all.length === width ? cells.all[column] : undefined;
  };
  return lines.length === bottom - top + 1 && holdsRegion(square, output, cell);
}

export async function bytesOf(chunks: Chunks): Promise<Buffer> {
  const all: Uint8Array[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}
