// The jobs of the main entry, which run in Node and in a browser.
import { type MagicSquare, magicSquare, verify, verifyStream, wasmInt32Array } from "magic-square-wasm";
import * as baseline from "../baselines.js";
import { ifPlainLuoshu, type Job, type Race } from "../race.js";
import type { Contender } from "../timing.js";

type Cells = Int32Array | Float64Array;

const CHUNK_BYTES = 65_536;
const decoder = new TextDecoder();

/** The checker shares no arithmetic with the generator or the baselines. */
export const isValid = (cells: Parameters<typeof verify>[0]): boolean => verify(cells).valid;

/** It does not fill with zero, which some processors write by a faster route. */
export function memset(array: () => Cells): NonNullable<Race["limit"]> {
  const bytesOf = ({ buffer, byteOffset, byteLength }: Cells): Uint8Array =>
    new Uint8Array(buffer, byteOffset, byteLength);
  return { name: "memset", run: () => bytesOf(array()).fill(1), check: (bytes: Uint8Array) => bytes.at(-1) === 1 };
}

function filling(square: MagicSquare, array: () => Cells, run: () => Cells = () => square.fill(array())): Race {
  // An array is cleared once it is checked, so that nobody passes on another's work.
  const check = (cells: Cells): boolean => isValid(cells) && cells.fill(0) === cells;
  return {
    bytes: array().byteLength,
    ours: { run, check },
    typescript: ifPlainLuoshu(square, { run: () => baseline.fill(square.order, array()), check }),
    limit: memset(array),
  };
}

const refilling = (square: MagicSquare, cells: Cells): Race => filling(square, () => cells);

function inRows(square: MagicSquare, run: () => unknown, newRow: () => Int32Array | number[]): Race {
  const { order } = square;
  const blanks = (): unknown[] => Array.from({ length: order }, () => newRow().fill(1));
  return {
    ours: { run, check: isValid },
    typescript: ifPlainLuoshu(square, { run: () => baseline.rows(order, newRow), check: isValid }),
    limit: { name: "blank rows", run: blanks, check: (rows: unknown[]) => rows.length === order },
  };
}

/** Chunks as the product gives them: a web stream of arrays that the reader may keep. */
function asStream(chunks: Iterator<Uint8Array>): ReadableStream<Uint8Array> {
  const pull = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
    const next = chunks.next();
    if (next.done) controller.close();
    else controller.enqueue(new Uint8Array(next.value));
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

function* readyChunks(bytes: number): Generator<Uint8Array> {
  const chunk = new Uint8Array(Math.min(bytes, CHUNK_BYTES)).fill(49);
  for (let left = bytes; left > 0; left -= CHUNK_BYTES) yield chunk.subarray(0, left);
}

async function drain(stream: ReadableStream<Uint8Array>): Promise<number> {
  const reader = stream.getReader();
  let bytes = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) bytes += next.value.length;
  return bytes;
}

function streaming(square: MagicSquare): Race {
  const bytes = Number(square.byteLength());
  const reading = (open: () => ReadableStream<Uint8Array>): Contender => ({
    run: () => drain(open()),
    check: async (length: number) => length === bytes && (await verifyStream(open())).valid,
  });
  return {
    bytes,
    ours: reading(() => square.stream()),
    typescript: ifPlainLuoshu(
      square,
      reading(() => asStream(baseline.csv(square.order))),
    ),
    limit: {
      name: "copy",
      run: () => drain(asStream(readyChunks(bytes))),
      check: (length: number) => length === bytes,
    },
  };
}

function asText(square: MagicSquare): Race {
  const bytes = Number(square.byteLength());
  // Engines join strings lazily. Reading a character makes every side pay for that.
  const flattened = (text: string): string => (text.charCodeAt(text.length >> 1) ? text : "");
  const decoded = (chunks: Iterable<Uint8Array>): string => {
    let text = "";
    for (const chunk of chunks) text += decoder.decode(chunk);
    return flattened(text);
  };
  return {
    bytes,
    ours: { run: () => flattened(square.toText()), check: isValid },
    typescript: ifPlainLuoshu(square, { run: () => decoded(baseline.csv(square.order)), check: isValid }),
    limit: { name: "decode", run: () => decoded(readyChunks(bytes)), check: (text: string) => text.length === bytes },
  };
}

/** Reads a thousand scattered cells. Each one's column is the next one's row. */
function someCells(square: MagicSquare): Race {
  const places = Array.from({ length: 1001 }, (_, step) => (step * 7_919_003) % square.order);
  const check = (cells: Float64Array): boolean =>
    cells.every((value, step) => {
      const { row, column } = square.locate(value);
      return row === places[step] && column === places[step + 1];
    });
  const cells = new Float64Array(1000);
  const reading = (at: (row: number, column: number) => number) => (): Float64Array => {
    for (let step = 0; step < 1000; step++) cells[step] = at(places[step] as number, places[step + 1] as number);
    return cells;
  };
  return {
    ours: { run: reading((row, column) => square.at(row, column)), check },
    typescript: ifPlainLuoshu(square, {
      run: reading((row, column) => baseline.cellAt(square.order, row, column)),
      check,
    }),
  };
}

/** A checker must accept the square, and refuse it once a cell is spoiled. */
function judging(input: Int32Array | Uint8Array, ours: () => unknown, typescript: () => boolean): Race {
  const judge = (run: () => unknown): Contender => ({
    run,
    async check(accepts: boolean): Promise<boolean> {
      (input[0] as number) ^= 1;
      const acceptsSpoiled = await run();
      (input[0] as number) ^= 1;
      return accepts && !acceptsSpoiled;
    },
  });
  return { bytes: input.byteLength, ours: judge(ours), typescript: judge(typescript) };
}

function nestedArrays(square: MagicSquare): Race {
  const blank = Array.from({ length: square.order }, () => 0);
  const ours = (): unknown => square.toArray();
  return inRows(square, ours, () => blank.slice());
}

function typedRows(square: MagicSquare): Race {
  const ours = (): unknown => [...square.rows()];
  return inRows(square, ours, () => new Int32Array(square.order));
}

function searching({ order, seed }: MagicSquare): Race {
  return {
    ours: { run: () => magicSquare(order, { seed }).toInt32Array(), check: isValid },
    typescript: "the search is written once, since a seed's square must never change",
    limit: {
      name: "shuffle",
      run: () => baseline.shuffled(order ** 2),
      check: (cells: Int32Array) => verify(cells, { start: 0 }).normal,
    },
  };
}

function verifyingArray(square: MagicSquare): Race {
  const { order } = square;
  const cells = square.toInt32Array();
  const rowAt = (row: number): Int32Array => cells.subarray(row * order, (row + 1) * order);
  const ours = (): boolean => isValid(cells);
  return judging(cells, ours, () => baseline.isValid(order, rowAt));
}

async function verifyingCsv(square: MagicSquare): Promise<Race> {
  const text = new Uint8Array(Number(square.byteLength()));
  let length = 0;
  for await (const chunk of square.stream()) {
    text.set(chunk, length);
    length += chunk.length;
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < text.length; at += CHUNK_BYTES) yield text.subarray(at, at + CHUNK_BYTES);
  }
  const ours = async (): Promise<boolean> => (await verifyStream(chunks())).valid;
  return judging(text, ours, () => baseline.isValidCsv(square.order, text));
}

export const LIBRARY_JOBS: Job[] = [
  {
    name: "fill a wasmInt32Array",
    order: 10_001,
    peers: { NumPy: "refill" },
    setUp: (square) => refilling(square, wasmInt32Array(square.order ** 2)),
  },
  {
    name: "fill an Int32Array",
    order: 10_001,
    peers: { NumPy: "refill" },
    setUp: (square) => refilling(square, new Int32Array(square.order ** 2)),
  },
  {
    name: "new Int32Array",
    order: 5001,
    peers: { NumPy: "int32", "R magic": "int32" },
    setUp: (square) => filling(square, () => new Int32Array(square.order ** 2), square.toInt32Array.bind(square)),
  },
  {
    name: "new Float64Array",
    order: 5001,
    peers: { NumPy: "float64", Octave: "float64", vectorious: "float64" },
    setUp: (square) => filling(square, () => new Float64Array(square.order ** 2)),
  },
  { name: "rows, all kept", order: 3001, setUp: typedRows },
  { name: "toArray", order: 3001, setUp: nestedArrays },
  { name: "at, 1,000 cells", order: 94_906_265, setUp: someCells },
  { name: "toText", order: 2001, setUp: asText },
  { name: "stream", order: 5001, setUp: streaming },
  { name: "random", order: 1001, options: { variant: "random", seed: 1 }, setUp: searching },
  { name: "verify an Int32Array", order: 5001, peers: { NumPy: "verify-array" }, setUp: verifyingArray },
  { name: "verify csv", order: 5001, peers: { NumPy: "verify-csv" }, setUp: verifyingCsv },
];
