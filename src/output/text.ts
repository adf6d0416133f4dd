// An output as one string.
import { FORMATS } from "../formats/index.js";
import { SCRATCH_BYTES } from "../wasm/scratch.js";
import type { Encoding } from "./encoding.js";

const MAX_TEXT_BYTES = 256 * 2 ** 20;

let decoder: TextDecoder | undefined;

export function toText(encoding: Encoding): string {
  const { format } = encoding;
  if (FORMATS[format].isBinary) throw new RangeError(`format ${format} is binary, not text: use stream()`);
  if (encoding.piece.isLongerThan(MAX_TEXT_BYTES)) {
    throw new RangeError("toText gives at most 256 MiB of text: use stream(), or a region");
  }
  decoder ??= new TextDecoder();
  let text = "";
  for (const { bytes } of encoding.chunks(SCRATCH_BYTES)) text += decoder.decode(bytes);
  return text;
}
