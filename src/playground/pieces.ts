// Joins a stream's chunks into large pieces, since each write to a picked file is a slow message to another process.

/** Larger pieces gain little, and Cancel has to wait for the one that is being written. */
const PIECE_BYTES = 4 * 2 ** 20;

export function inLargePieces(): TransformStream<Uint8Array, Uint8Array> {
  let piece = new Uint8Array(PIECE_BYTES);
  let length = 0;
  const joiner: Transformer<Uint8Array, Uint8Array> = {
    transform(chunk, next): void {
      if (length + chunk.length > piece.length) {
        next.enqueue(piece.subarray(0, length));
        piece = new Uint8Array(Math.max(PIECE_BYTES, chunk.length));
        length = 0;
      }
      piece.set(chunk, length);
      length += chunk.length;
    },
    flush: (next) => next.enqueue(piece.subarray(0, length)),
  };
  // With room for one piece, the next is made while the last is written.
  return new TransformStream(joiner, undefined, { highWaterMark: 1 });
}
