// A caller's source of bytes, as checked chunks.
import { show, typeName } from "../common/wording.js";

export type Source = ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

/** Not every browser can iterate over a ReadableStream. */
async function* readWebStream(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // This is not awaited, since a teed stream's cancel settles only when its twin is cancelled too.
    reader.cancel().catch(() => {});
  }
}

function iterableOf(source: Source): AsyncIterable<Uint8Array> {
  if (typeof (source as ReadableStream | undefined)?.getReader === "function") {
    return readWebStream(source as ReadableStream<Uint8Array>);
  }
  if (Symbol.asyncIterator in Object(source)) return source as AsyncIterable<Uint8Array>;
  throw new TypeError(`bytes must be a ReadableStream or an async iterable of Uint8Array, not ${show(source)}`);
}

function joined(chunks: Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** @internal */
export class Chunks {
  readonly #iterator: AsyncIterator<Uint8Array>;
  hasEnded = false;

  constructor(source: Source) {
    this.#iterator = iterableOf(source)[Symbol.asyncIterator]();
  }

  /** The next chunk, which is empty at the end. */
  async next(): Promise<Uint8Array> {
    const { done, value } = await this.#iterator.next();
    if (done) {
      this.hasEnded = true;
      return new Uint8Array();
    }
    if (typeName(value) !== "Uint8Array") throw new TypeError(`each chunk must be a Uint8Array, not ${show(value)}`);
    return value;
  }

  /** The next chunks as one, until that has the wanted length or the source ends. */
  async gather(wantedLength: () => number): Promise<Uint8Array> {
    const gathered: Uint8Array[] = [];
    let length = 0;
    while (length < wantedLength() && !this.hasEnded) {
      const chunk = new Uint8Array(await this.next()); // This copies it, since the source may reuse its buffer.
      gathered.push(chunk);
      length += chunk.length;
    }
    return joined(gathered, length);
  }

  /** Cancels a source that was not read to its end. */
  async close(): Promise<void> {
    if (!this.hasEnded) await this.#iterator.return?.();
  }
}
