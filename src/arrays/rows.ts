// An area's cells as one array for each row.
import { grouped } from "../common/wording.js";
import { fitsInt32 } from "../numbers.js";
import type { Area } from "../region.js";
import { COPY_BYTES, fillByCopy, type OwnCells, stage } from "./fill.js";

const MAX_NESTED_ORDER = 5_000;

export function* rows(area: Area): Generator<OwnCells, void, undefined> {
  const { height, width } = area;
  const Row = fitsInt32(area.plan.numbers) ? Int32Array : Float64Array;
  const isStagedAtOnce = width * Row.BYTES_PER_ELEMENT <= COPY_BYTES;
  for (let row = 0; row < height; row++) {
    yield isStagedAtOnce
      ? stage(area, row * width, width, Row.BYTES_PER_ELEMENT).slice(0, width)
      : fillByCopy(area, row * width, width, new Row(width));
  }
}

/** Overwrites a copy of a blank row, which beats every built-in way. Without the unrolling it takes 1.5 times as long. */
function plainRow(blank: number[], staged: OwnCells): number[] {
  const cells = blank.slice();
  let at = 0;
  for (; at < cells.length - 3; at += 4) {
    cells[at] = staged[at] as number;
    cells[at + 1] = staged[at + 1] as number;
    cells[at + 2] = staged[at + 2] as number;
    cells[at + 3] = staged[at + 3] as number;
  }
  for (; at < cells.length; at++) cells[at] = staged[at] as number;
  return cells;
}

export function toArray(area: Area): number[][] {
  const { order, numbers } = area.plan;
  if (order > MAX_NESTED_ORDER) {
    const limit = grouped(MAX_NESTED_ORDER);
    throw new RangeError(`toArray takes orders up to ${limit}, not ${grouped(order)}: use toInt32Array() or rows()`);
  }
  const blank: number[] = [];
  while (blank.length < order) blank.push(0);
  const cellBytes = fitsInt32(numbers) ? 4 : 8;
  return blank.map((_, row) => plainRow(blank, stage(area, row * order, order, cellBytes)));
}
