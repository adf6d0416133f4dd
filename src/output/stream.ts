// An output as a web stream.
import { takingTurns } from "../common/turns.js";
import { STREAM_BYTES, theScratch } from "../wasm/scratch.js";
import type { Encoding } from "./encoding.js";

export function toStream(encoding: Encoding): ReadableStream<Uint8Array<ArrayBuffer>> {
  theScratch(); // Where WebAssembly is forbidden, this fails before a server has sent its headers.
  const chunks = encoding.chunks(STREAM_BYTES);
  const turnIfDue = takingTurns();
  return new ReadableStream(
    {
      pull(controller): Promise<void> | undefined {
        const next = chunks.next();
        if (next.done) controller.close();
        else controller.enqueue(new Uint8Array(next.value.bytes));
        return turnIfDue();
      },
    },
    { highWaterMark: 0 },
  );
}
