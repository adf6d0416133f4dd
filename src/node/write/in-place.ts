// Writes a piece at its own offset in a file that others may be filling. It never truncates, and so needs no lock.
import { constants, promises } from "node:fs";
import { dirname } from "node:path";
import type { Watchers } from "../../common/progress.js";
import { grouped } from "../../common/wording.js";
import type { Encoding } from "../../output/encoding.js";
import { requireFreeSpace } from "./free-space.js";
import { holdProgramsIfOnFuse } from "./fuse.js";
import { writeOverlapped } from "./overlapped.js";
import type { Target } from "./path.js";

/** The unit of `blocks` in a file's status, whatever the file system. */
const STAT_BLOCK_BYTES = 512;

async function writeAt(offset: number, path: string, encoding: Encoding, watchers: Watchers): Promise<void> {
  let position = offset;
  const file = await promises.open(path, constants.O_WRONLY | constants.O_CREAT);
  async function write(bytes: Uint8Array): Promise<void> {
    for (let done = 0; done < bytes.length; ) {
      const { bytesWritten } = await file.write(bytes, done, bytes.length - done, position + done);
      done += bytesWritten;
    }
    position += bytes.length;
  }
  try {
    await writeOverlapped(encoding, write, watchers);
  } finally {
    await file.close(); // This is where a network file system reports what it could not store.
  }
}

export async function writeInPlace(encoding: Encoding, { path, old }: Target, watchers: Watchers): Promise<void> {
  const { piece } = encoding;
  if (old && old.size > 0 && old.size > encoding.wholeLength()) {
    const sizes = `${grouped(old.size)} bytes, and the whole output only ${grouped(encoding.wholeLength())}`;
    throw new RangeError(`the file already has ${sizes}: it holds something else, so remove it first`);
  }
  requireFreeSpace(piece, path, "make room, or choose another disk", STAT_BLOCK_BYTES * (old?.blocks ?? 0));
  const offset = piece.offset();
  // Node would take a larger position to mean the start of the file.
  if (offset + piece.length() > Number.MAX_SAFE_INTEGER) {
    throw new RangeError("a file can be written only up to byte 2^53");
  }

  // A file that is shared into a container lies on another file system than its folder.
  const releasePrograms = holdProgramsIfOnFuse(old ? path : dirname(path));
  await writeAt(Number(offset), path, encoding, watchers).finally(releasePrograms);
}
