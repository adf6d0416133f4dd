// The one small wasm memory that output passes through. It never grows, so its views never detach, and it is
// never lent to a caller. Its contents last until the next call into the library.
import { Engine } from "./engine.js";
import { PAGE_BYTES } from "./load.js";

/** The largest chunk, which suits files: it spreads the cost of a write call. */
export const SCRATCH_BYTES = 4 * PAGE_BYTES;
/** The chunk for pipes and streams. A pipe holds this much, and a larger write stalls on it. */
export const STREAM_BYTES = 65_536;

export class Scratch extends Engine {
  readonly buffer = this.memory.buffer;
  readonly int32 = new Int32Array(this.buffer, this.address);
  readonly float64 = new Float64Array(this.buffer, this.address);

  constructor(bytes: number) {
    super(bytes / PAGE_BYTES + 1); // One more page holds the kernel's tables, and slack for stores that overrun.
  }

  bytesUpTo(end: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, this.address, end - this.address);
  }
}

let scratch: Scratch | undefined;

export function theScratch(): Scratch {
  scratch ??= new Scratch(SCRATCH_BYTES);
  return scratch;
}
