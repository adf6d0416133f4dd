// Writes to a file through Node's thread pool. The system takes as long to store a batch as the kernel takes to make
// one, so each batch is written while the next is made.
//
// One large job at a time is written straight from two wasm memories, which take turns. Every other job copies its
// batches out of the scratch memory. So however many jobs run, they need no more memories, and none waits for another.
import type { Watchers } from "../../common/progress.js";
import type { Encoding } from "../../output/encoding.js";
import { SCRATCH_BYTES, Scratch } from "../../wasm/scratch.js";
import { pump } from "./pump.js";

type Write = (bytes: Uint8Array) => Promise<void>;

/** A job of no more cells than this is too small to gain from the two memories. */
export const LARGE_JOB_CELLS = 2 ** 22;
/** Smaller batches lose the gain to passing between threads. */
const BATCH_BYTES = 2 ** 22;

let pair: Scratch[] | undefined;
let isPairTaken = false;

/** Lets one write be under way while the caller makes the next. */
class WriteBehind {
  readonly #write: Write;
  /** It resolves to the error, if there is one, since it may be a while before anyone waits for it. */
  pending: Promise<unknown> | undefined;

  constructor(write: Write) {
    this.#write = write;
  }

  async start(bytes: Uint8Array): Promise<void> {
    await this.finish();
    this.pending = this.#write(bytes).catch((error) => error);
  }

  async finish(): Promise<void> {
    const error = await this.pending;
    if (error) throw error;
  }
}

export async function writeOverlapped(encoding: Encoding, write: Write, watchers: Watchers): Promise<void> {
  const { cells } = encoding.piece;
  const writer = new WriteBehind(write);
  const takesPair = cells > LARGE_JOB_CELLS && !isPairTaken;
  if (takesPair) isPairTaken = true;
  try {
    if (takesPair)
      await pump(encoding.chunks(BATCH_BYTES, nextOfPair), cells, (bytes) => writer.start(bytes), watchers);
    else await pump(encoding.chunks(SCRATCH_BYTES), cells, (bytes) => writer.start(bytes.slice()), watchers);
    await writer.finish();
  } finally {
    await writer.pending; // The file must not be closed under it, nor its memory reused.
    if (takesPair) isPairTaken = false;
  }
}

function nextOfPair(): Scratch {
  pair ??= [new Scratch(BATCH_BYTES), new Scratch(BATCH_BYTES)];
  return pair.reverse()[0] as Scratch;
}
