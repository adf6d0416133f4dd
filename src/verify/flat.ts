// A flat square is one whose cells stand in reading order, with nothing to show where its rows end.

/** The least order at which a line or a list of text is taken for a flat square, unless `flat` asks for those. */
export const MIN_FLAT_ORDER = 3;

/** The order of the flat square of this many cells, if there is one of at least that order. */
export function flatOrder(cells: number, leastOrder = 1): number | undefined {
  const order = Math.sqrt(cells);
  return Number.isInteger(order) && order >= leastOrder ? order : undefined;
}
