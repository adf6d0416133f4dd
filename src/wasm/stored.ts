// The cells of a random square, which are searched for on first need and then kept for as long as the square is.
import type { Seeded } from "../plan.js";
import { type Instance, instantiateSearch, PAGE_BYTES, type SearchKernel } from "./load.js";

/** Memories are slow to make, so one that holds orders up to 1,000 is kept. */
const KEPT_PAGES = 65;

let kept: Instance<SearchKernel> | undefined;

// A cell's rank is how many cells are smaller, and its index is its place in reading order.
const ranksByIndex = new WeakMap<Seeded, Int32Array>();
const indexesByRank = new WeakMap<Seeded, Int32Array>();

function search({ order, seed }: Seeded): Int32Array {
  kept ??= instantiateSearch(KEPT_PAGES);
  const address = kept.kernel.CELLS.value;
  const pages = Math.ceil((address + 4 * order * order) / PAGE_BYTES);
  const { kernel, memory } = pages > KEPT_PAGES ? instantiateSearch(pages) : kept;
  kernel.search(order, seed);
  return new Int32Array(memory.buffer, address, order * order).slice();
}

export function storedRanks(square: Seeded): Int32Array {
  let ranks = ranksByIndex.get(square);
  if (!ranks) {
    ranks = search(square);
    ranksByIndex.set(square, ranks);
  }
  return ranks;
}

export function storedIndexOf(square: Seeded, rank: number): number {
  let indexes = indexesByRank.get(square);
  if (!indexes) {
    const ranks = storedRanks(square);
    indexes = new Int32Array(ranks.length);
    for (let index = 0; index < ranks.length; index++) indexes[ranks[index] as number] = index;
    indexesByRank.set(square, indexes);
  }
  return indexes[rank] as number;
}
