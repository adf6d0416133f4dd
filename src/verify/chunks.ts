// A caller's source of bytes, as checked chunks.
import { unlessAborted } from "../common/abort.js";
import { show, typeName } from "../common/wording.js";

/** A file's bytes, as they arrive or all at once. */
export type Source = ReadableStream<Uint8Array> | AsyncIterable<Uint8Array> | Blob | ArrayBuffer | Uint8Array;

const WHOLE_FILE_CHUNK_BYTES = 2 ** 20;

/** Not every browser can iterate over a ReadableStream. */
function readWebStream(stream: ReadableStream<Uint8Array>): AsyncIterator<Uint8Array> {
  const reader = stream.getReader();
  return {
    next: () => reader.read() as Promise<IteratorResult<Uint8Array>>,
    async return() {
      // This is not awaited, since a teed stream's cancel settles only when its twin is cancelled too.
      reader.cancel().catch(() => {});
      return { done: true, value: undefined };
    },
  };
}

function readBlob(blob: Blob): AsyncIterator<Uint8Array> {
  if (typeof blob.stream === "function") return readWebStream(blob.stream());
  throw new TypeError(`this ${typeName(blob)} has no stream(), as in jsdom: pass its bytes as a Uint8Array`);
}

/** Hands out a whole file in parts, since the first chunk is copied and progress is told after each. */
async function* readWhole(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += WHOLE_FILE_CHUNK_BYTES) {
    yield bytes.subarray(at, at + WHOLE_FILE_CHUNK_BYTES);
  }
}

function iteratorOf(source: Source): AsyncIterator<Uint8Array> {
  const type = typeName(source);
  if (type === "Uint8Array") return readWhole(source as Uint8Array);
  if (type === "ArrayBuffer") return readWhole(new Uint8Array(source as ArrayBuffer));
  if (type === "Blob" || type === "File") return readBlob(source as Blob);
  if ("getReader" in Object(source)) return readWebStream(source as ReadableStream<Uint8Array>);
  if (Symbol.asyncIterator in Object(source)) return (source as AsyncIterable<Uint8Array>)[Symbol.asyncIterator]();
  const sources = "a ReadableStream, an async iterable of Uint8Array, a Blob, an ArrayBuffer or a Uint8Array";
  throw new TypeError(`bytes must be ${sources}, not ${show(source)}`);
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

/** A client's response has an HTTP version too, but no method. */
function isServerRequest(source: Source): boolean {
  return "httpVersion" in source && "method" in source && typeof source.method === "string";
}

async function discardRest(iterator: AsyncIterator<Uint8Array>): Promise<void> {
  try {
    while (!(await iterator.next()).done);
  } catch {
    // The client has left, or the server has turned it away.
  }
}

/** @internal */
export class Chunks {
  readonly #source: Source;
  readonly #iterator: AsyncIterator<Uint8Array>;
  readonly #signal: AbortSignal | undefined;
  hasEnded = false;

  constructor(source: Source, signal: AbortSignal | undefined) {
    this.#source = source;
    this.#iterator = iteratorOf(source);
    this.#signal = signal;
  }

  /** The next chunk, which is empty at the end. */
  async next(): Promise<Uint8Array> {
    const { done, value } = await unlessAborted(this.#iterator.next(), this.#signal);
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

  /** Lets go of a source that was not read to its end. */
  async close(): Promise<void> {
    if (this.hasEnded) return;
    if (isServerRequest(this.#source)) {
      // A browser reads no answer until it has sent its whole body, and ending the iterator would take the request's socket.
      void discardRest(this.#iterator);
      return;
    }
    // After an abort the source may be stalled, and then its iterator cannot answer. A Node stream can still be destroyed.
    if (this.#signal?.aborted) (this.#source as { destroy?(): void }).destroy?.();
    await unlessAborted(Promise.resolve(this.#iterator.return?.()), this.#signal);
  }
}
