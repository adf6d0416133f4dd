// A flat square is one whose cells stand in reading order, with nothing to show where its rows end.

/** Fewer numbers than a square of this order has are not taken for a flat square, unless one is expected. */
export const MIN_FLAT_ORDER = 3;

/** The order of the flat square of this many cells, if there is one of at least that order. */
export function flatOrder(cells: number, leastOrder = 1): number | undefined {
  const order = Math.sqrt(cells);
  return Number.isInteger(order) && order >= leastOrder ? order : undefined;
}
