// Fills one shared array from several threads. A fresh array is bound by page faults, which threads take side by side.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import workerProgram from "../../../build/worker.txt";
import { checkTarget } from "../../arrays/fill.js";
import { integer, knownOptions } from "../../common/checks.js";
import { show, typeName } from "../../common/wording.js";
import { cellCount, wholeArea } from "../../region.js";
import { type MagicSquare, Square } from "../../square.js";
import { newWasmArray, ownerOf } from "../../wasm/array.js";
import type { Engine } from "../../wasm/engine.js";
import { pause } from "../system.js";
import { fillBand, type SharedFill } from "./bands.js";
import { instantiateShared } from "./shared-kernel.js";

export interface ParallelOptions {
  /** The most threads to use, the calling one included; by default one for each core. */
  readonly threads?: number | undefined;
}

const MAX_THREADS = 1024;
/** Fewer cells than this are filled in less time than a worker takes to start. */
const CELLS_PER_THREAD = 2 ** 24;
/** A few milliseconds of work, between which the calling thread returns to its event loop. */
const CELLS_PER_BAND = 2 ** 22;

/** Like `wasmInt32Array`, but on a SharedArrayBuffer. Node frees these very late, so make one and refill it. */
export function sharedInt32Array(length: number): Int32Array<SharedArrayBuffer> {
  return newWasmArray(length, instantiateShared) as Int32Array<SharedArrayBuffer>;
}

function finished(worker: Worker): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.once("error", reject);
    worker.once("exit", (code) => (code ? reject(new Error(`a worker thread ended with code ${code}`)) : resolve()));
  });
}

async function fillHere(job: SharedFill, engine: Engine): Promise<void> {
  while (fillBand(job, engine)) await pause();
}

/** Fills an array from `sharedInt32Array` in place and returns it. No worker outlives the call. */
export async function fillParallel<Target extends Int32Array>(
  square: MagicSquare,
  target: Target,
  options: ParallelOptions = {},
): Promise<Target> {
  const area = wholeArea(Square.planOf(square));
  const { threads = Math.min(availableParallelism(), MAX_THREADS) } = knownOptions(options, ["threads"]);
  integer("threads", threads, 1, MAX_THREADS);
  const isShared = typeName(target) === "Int32Array" && typeName(target.buffer) === "SharedArrayBuffer";
  const owner = isShared ? ownerOf(target) : undefined;
  if (!owner) {
    throw new TypeError(`the target must come from sharedInt32Array(), not be ${show(target)} from elsewhere`);
  }
  checkTarget(area, target);

  const job: SharedFill = {
    plan: area.plan,
    memory: owner.memory,
    target,
    bands: Math.ceil(cellCount(area) / CELLS_PER_BAND),
    claimed: new Int32Array(new SharedArrayBuffer(4)),
  };
  const usefulThreads = Math.min(threads, Math.floor(cellCount(area) / CELLS_PER_THREAD));
  const workers: Worker[] = [];
  const shares: Promise<void>[] = [];
  try {
    while (workers.length < usefulThreads - 1) {
      // A worker starts from text, so that a bundle has no file to lose. It inherits no flags and no NODE_OPTIONS, since
      // --input-type would misread that text, and a preload may not be fit for a worker.
      const worker = new Worker(workerProgram, { eval: true, workerData: job, execArgv: [], env: {} });
      workers.push(worker);
      shares.push(finished(worker));
    }
    await Promise.all([...shares, fillHere(job, owner)]);
  } finally {
    Atomics.store(job.claimed, 0, job.bands); // After a failure, nobody starts another band.
    await Promise.allSettled([...shares, ...workers.map((worker) => worker.terminate())]);
  }
  return target;
}
