// An area's cells as one array for each row.
import { grouped } from "../common/wording.js";
import { fitsInt32 } from "../numbers.js";
import { type Area, cellCount } from "../region.js";
import { SCRATCH_BYTES } from "../wasm/scratch.js";
import { COPY_BYTES, fillByCopy, type OwnCells, stage } from "./fill.js";

const MAX_NESTED_CELLS = 25_000_000;
/** Each row is an array of its own, which takes as much memory as several cells. */
const MAX_NESTED_ROWS = 1_000_000;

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

function tooLargeToNest(area: Area, limit: string, count: number): RangeError {
  const others = fitsInt32(area.plan.numbers) ? "toInt32Array() or rows()" : "rows()";
  return new RangeError(`toArray takes up to ${limit}, not ${grouped(count)}: give a smaller region, or use ${others}`);
}

export function toArray(area: Area): number[][] {
  const { height, width } = area;
  if (cellCount(area) > MAX_NESTED_CELLS) {
    throw tooLargeToNest(area, `${grouped(MAX_NESTED_CELLS)} cells, which is order 5,000`, cellCount(area));
  }
  if (height > MAX_NESTED_ROWS) throw tooLargeToNest(area, `${grouped(MAX_NESTED_ROWS)} rows`, height);
  const blank: number[] = [];
  while (blank.length < width) blank.push(0);
  const cellBytes = fitsInt32(area.plan.numbers) ? 4 : 8;
  const isStagedAtOnce = width * cellBytes <= SCRATCH_BYTES;
  if (!isStagedAtOnce) return Array.from(rows(area), (cells) => plainRow(blank, cells));
  const nested: number[][] = [];
  for (let row = 0; row < height; row++) nested.push(plainRow(blank, stage(area, row * width, width, cellBytes)));
  return nested;
}
