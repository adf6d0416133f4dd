// Gets a square's cells and bytes without holding up the page.
import { type MagicSquare, magicSquare, type Output, type Position } from "magic-square-wasm";
import type { Job } from "./worker.js";

/** Up to here, the search for a random square takes less than a frame. */
const MAX_QUICK_ORDER = 300;

export type Cells = Pick<MagicSquare, "order" | "start" | "step" | "last" | "at" | "locate">;

function isSlow({ seed, order }: MagicSquare): boolean {
  return seed !== undefined && order > MAX_QUICK_ORDER;
}

function inWorker<Result>(square: MagicSquare, signal: AbortSignal, output?: Output): Promise<Result> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.postMessage({ ...square, output } satisfies Job);
  return new Promise<Result>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message || "the search could not be started"));
    signal.onabort = () => reject(signal.reason);
  }).finally(() => worker.terminate());
}

export async function cellsOf(square: MagicSquare, signal: AbortSignal): Promise<Cells> {
  if (!isSlow(square)) {
    square.at(0, 0); // Where WebAssembly is switched off, this fails here, where the error is shown.
    return square;
  }
  const { order, start, step, last } = square;
  const values = await inWorker<Float64Array>(square, signal);
  const locate = (value: number): Position => {
    magicSquare(order, { start, step }).locate(value); // This refuses a number that no such square holds.
    const index = values.indexOf(value);
    return { row: Math.floor(index / order), column: index % order };
  };
  return { order, start, step, last, at: (row, column) => values[row * order + column] as number, locate };
}

export async function bytesOf(
  square: MagicSquare,
  output: Output,
  signal: AbortSignal,
): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  return isSlow(square) ? (await inWorker<Blob>(square, signal, output)).stream() : square.stream(output);
}
