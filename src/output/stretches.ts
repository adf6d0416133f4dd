// Stretches of sections: how many bytes they take, and which item a given byte lies in.
import type { Section } from "../formats/format.js";

/** The items [from, to) of a section. */
export interface Stretch {
  readonly section: Section;
  readonly from: number;
  readonly to: number;
}

/** An estimate from `itemBytes` allows for this many more items, since a stretch may start and end a row more. */
const SPARE_ITEMS = 8;
/** It also allows for the rounding of doubles. */
const SPARE_FACTOR = 1 + 1e-9;

export function wholeOf(section: Section): Stretch {
  return { section, from: 0, to: section.items };
}

export function sizeOf(stretches: Stretch[]): bigint {
  let bytes = 0n;
  for (const { section, from, to } of stretches) bytes += section.size(from, to);
  return bytes;
}

/** An upper bound on their size, which costs nothing. */
export function mostBytesOf(stretches: Stretch[]): number {
  let bytes = 0;
  for (const { section, from, to } of stretches) bytes += (to - from + SPARE_ITEMS) * section.itemBytes;
  return bytes * SPARE_FACTOR;
}

/** Counts bytes only where neither bound decides. The lower bound is one byte for each item. */
export function isShorterThan(stretches: Stretch[], bytes: number | bigint): boolean {
  if (mostBytesOf(stretches) < bytes) return true;
  let items = 0;
  for (const { from, to } of stretches) items += to - from;
  return items < bytes && sizeOf(stretches) < bytes;
}

/** How many of a section's items surely fit in this many bytes. */
function itemsWithin(section: Section, bytes: bigint): number {
  return Math.floor(Number(bytes) / section.itemBytes / SPARE_FACTOR) - SPARE_ITEMS;
}

/**
 * Finds an item that starts shortly before a byte, and how many bytes before it. Each step passes as many items as
 * surely fit in the distance that is left, and counts their real size, so no item is counted twice.
 */
function itemBefore(section: Section, offset: bigint, size: bigint): { item: number; skip: number } {
  // No more items can follow the byte than bytes do, which near the end is the better first step.
  const leastItemFromEnd = section.items - Number(size - offset);
  let item = Math.max(itemsWithin(section, offset), leastItemFromEnd, 0);
  let distance = offset - section.size(0, item);
  for (let step = itemsWithin(section, distance); step > 0; step = itemsWithin(section, distance)) {
    distance -= section.size(item, item + step);
    item += step;
  }
  return { item, skip: Number(distance) };
}

/** What is left of whole sections from a byte on, and how many bytes of that still come before the byte. */
export function startingAt(whole: Stretch[], offset: bigint): { stretches: Stretch[]; skip: number } {
  let offsetInSection = offset;
  for (const [index, { section }] of whole.entries()) {
    const size = section.size(0, section.items);
    if (offsetInSection < size) {
      const { item, skip } = itemBefore(section, offsetInSection, size);
      return { stretches: [{ section, from: item, to: section.items }, ...whole.slice(index + 1)], skip };
    }
    offsetInSection -= size;
  }
  return { stretches: [], skip: 0 };
}
