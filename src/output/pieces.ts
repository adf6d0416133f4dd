// Which bytes of an output are wanted: all of them, one part, or a range. Each way answers the same questions.
// Whatever costs more than a constant is computed only when it is asked for.
import { grouped } from "../common/wording.js";
import { type Area, cellCount, partOf } from "../region.js";
import { isShorterThan, mostBytesOf, type Stretch, sizeOf, startingAt } from "./stretches.js";

/** What has to be encoded to get a piece's bytes. */
export interface Span {
  readonly stretches: Stretch[];
  /** How many bytes at their start come before the piece. */
  readonly skip: number;
  /** How many bytes after those are wanted. It is infinite if all are. */
  readonly length: number;
}

export interface Piece {
  /** How many cells it holds. For a range of bytes, this is an estimate. */
  readonly cells: number;
  /** Where it starts in the whole output. */
  offset(): bigint;
  length(): bigint;
  /** This is often much quicker than `length`. */
  isLongerThan(bytes: number): boolean;
  span(): Span;
  /** How many of its cells count as done, once this many have been encoded and this many bytes given out. */
  progress(cellsEncoded: number, bytesGiven: number): number;
}

function pieceOf(before: Stretch[], stretches: Stretch[], cells: number): Piece {
  // A picture has no section of cells, and is made all at once.
  const hasCellSection = stretches.some(({ section }) => section.area);
  return {
    cells,
    offset: () => sizeOf(before),
    length: () => sizeOf(stretches),
    isLongerThan: (bytes) => !isShorterThan(stretches, bytes + 1),
    span: () => ({ stretches, skip: 0, length: Number.POSITIVE_INFINITY }),
    progress: (cellsEncoded) => (hasCellSection ? cellsEncoded : cells),
  };
}

export function wholePiece(whole: Stretch[], region: Area): Piece {
  return pieceOf([], whole, cellCount(region));
}

/** Part k of m holds some rows of cells. The first also has what stands before the cells, and the last what follows. */
export function partPiece(whole: Stretch[], k: number, m: number): Piece | undefined {
  const cellsAt = whole.findIndex(({ section }) => section.area);
  const section = whole[cellsAt]?.section;
  if (!section?.area) return undefined;
  const head = whole.slice(0, cellsAt);
  const tail = whole.slice(cellsAt + 1);
  const part = partOf(section.area, k, m);
  const from = (part.top - section.area.top) * part.width;
  const stretches = [{ section, from, to: from + cellCount(part) }];
  if (k === 1) stretches.unshift(...head);
  if (k === m) stretches.push(...tail);
  const before = k === 1 ? [] : [...head, { section, from: 0, to: from }];
  return pieceOf(before, stretches, cellCount(part));
}

export function rangePiece(whole: Stretch[], region: Area, start: bigint, end: bigint): Piece {
  if (isShorterThan(whole, end)) {
    throw new RangeError(`bytes must end by ${grouped(sizeOf(whole))}, the length, not at ${grouped(end)}`);
  }
  const length = Number(end - start);
  const cells = Math.ceil((cellCount(region) * length) / mostBytesOf(whole));
  return {
    cells,
    offset: () => start,
    length: () => end - start,
    isLongerThan: (bytes) => end - start > bytes,
    span: () => ({ ...startingAt(whole, start), length }),
    progress: (_cellsEncoded, bytesGiven) => Math.round(cells * (bytesGiven / length)),
  };
}
