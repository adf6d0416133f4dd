// Writes to a file descriptor straight from the scratch memory, and so synchronously. Large files go another way.
import { fstatSync, writeFile, writeSync } from "node:fs";
import { promisify } from "node:util";
import type { Watchers } from "../../common/progress.js";
import { FORMATS } from "../../formats/index.js";
import type { Encoding } from "../../output/encoding.js";
import { SCRATCH_BYTES, STREAM_BYTES } from "../../wasm/scratch.js";
import { hasCode, pause } from "../system.js";
import { LARGE_JOB_CELLS, writeOverlapped } from "./overlapped.js";
import { pump, type Sink } from "./pump.js";

/** Writes as much as the descriptor takes without waiting, and returns how much that was. */
function writeSome(descriptor: number, bytes: Uint8Array): number {
  let written = 0;
  try {
    while (written < bytes.length) written += writeSync(descriptor, bytes, written);
  } catch (error) {
    if (!hasCode(error, "EAGAIN")) throw error;
  }
  return written;
}

async function writeRest(descriptor: number, rest: Uint8Array, signal: AbortSignal | undefined): Promise<void> {
  for (let attempt = 0, written = 0; written < rest.length; attempt++) {
    await pause(attempt, signal);
    written += writeSome(descriptor, rest.subarray(written));
  }
}

export function descriptorSink(descriptor: number, signal?: AbortSignal): Sink {
  return (bytes) => {
    const written = writeSome(descriptor, bytes);
    return written < bytes.length ? writeRest(descriptor, bytes.slice(written), signal) : undefined;
  };
}

export function refuseBinaryOnTerminal({ format }: Encoding): void {
  if (!FORMATS[format].isBinary) return;
  throw new RangeError(`format ${format} is binary, and would garble the terminal: write it to a file or a pipe`);
}

export async function writeToDescriptor(encoding: Encoding, descriptor: number, watchers: Watchers): Promise<void> {
  const { cells } = encoding.piece;
  const kind = fstatSync(descriptor);
  if (FORMATS[encoding.format].isBinary && kind.isCharacterDevice()) {
    const { isatty } = await import("node:tty"); // The command starts sooner without it.
    if (isatty(descriptor)) refuseBinaryOnTerminal(encoding);
  }
  if (kind.isFile() && cells > LARGE_JOB_CELLS) {
    return writeOverlapped(encoding, (bytes) => promisify(writeFile)(descriptor, bytes), watchers);
  }
  const chunkBytes = kind.isFIFO() || kind.isSocket() ? STREAM_BYTES : SCRATCH_BYTES;
  return pump(encoding.chunks(chunkBytes), cells, descriptorSink(descriptor, watchers.signal), watchers);
}
