// Refuses a file that the disk cannot hold, before any of it is written.
import { type StatsFs, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { inBytes } from "../../common/wording.js";
import type { Piece } from "../../output/pieces.js";

/** A job this small fails as soon by trying as by asking a network file system how full it is. */
const SMALL_BYTES = 65_536;

/** Infinity where the file system does not say. If something is wrong with the folder, the write will name it. */
function freeBytes(folder: string): number {
  try {
    const disk: StatsFs & { frsize?: number } = statfsSync(folder);
    const blockBytes = disk.frsize || disk.bsize; // Linux counts in frsize, which older versions of Node leave out.
    const freeBlocks = process.geteuid?.() === 0 ? disk.bfree : disk.bavail;
    return disk.blocks > 0 ? blockBytes * freeBlocks : Number.POSITIVE_INFINITY;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

/** `heldBytes` of the disk are the file's already, and may be those that the job overwrites. */
export function requireFreeSpace(piece: Piece, path: string, advice: string, heldBytes = 0): void {
  if (!piece.isLongerThan(SMALL_BYTES)) return;
  const free = freeBytes(dirname(path));
  if (!piece.isLongerThan(free + heldBytes)) return;
  const sizes = `the output takes ${inBytes(piece.length())}, but the disk has ${inBytes(free)} free`;
  throw Object.assign(new RangeError(`${sizes}; ${advice}`), { code: "ENOSPC" });
}
