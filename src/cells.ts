// An area's cells as numbers: into typed arrays, row by row, and as nested arrays.
import type { GenerateKernel } from "./kernel.js";
import { type Area, cellCount } from "./region.js";
import { grouped, show, typeName } from "./validate.js";
import { ownerOf } from "./wasm-array.js";
import { seek, theWindow, WINDOW_BYTES } from "./window.js";

export type Cells = Int32Array | Float64Array;
export type OwnCells = Int32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;

/** The last order whose n² fits a 32-bit integer. */
export const MAX_INT32_ORDER = 46_340;
const MAX_NESTED_ORDER = 5_000;

/** Half the window stays in the first-level cache while it is copied out. */
const COPY_BYTES = WINDOW_BYTES / 2;
/** An engine swaps in optimised code only between calls, so even an in-place fill is cut into batches. */
const IN_PLACE_CELLS = 2 ** 18;
/** Up to this many cells, a loop costs less than making a view to copy from. */
const LOOP_CELLS = 40;

export function requireInt32(order: number): void {
  if (order <= MAX_INT32_ORDER) return;
  throw new RangeError(
    `an Int32Array holds the cells of orders up to ${grouped(MAX_INT32_ORDER)}, not ${grouped(order)}: ` +
      "fill a Float64Array, or use rows() or stream()",
  );
}

export function requireRoom(area: Area, target: Cells): void {
  const type = typeName(target);
  if (type !== "Int32Array" && type !== "Float64Array") {
    throw new TypeError(`the target must be an Int32Array or a Float64Array, not ${show(target)}`);
  }
  if (type === "Int32Array") requireInt32(area.plan.order);
  if (target.length < cellCount(area)) {
    throw new RangeError(`the target must hold ${grouped(cellCount(area))} cells, not ${grouped(target.length)}`);
  }
}

function write(kernel: GenerateKernel, cellBytes: number, address: number, count: number): void {
  if (cellBytes === 4) kernel.fillInt32(address, count);
  else kernel.fillFloat64(address, count);
}

/** Puts `count` cells, from `offset` on, at the start of the window, and returns the window. */
function stage(area: Area, offset: number, count: number, cellBytes: number): OwnCells {
  const window = theWindow();
  write(seek(window.kernel, area, offset), cellBytes, window.address, count);
  return cellBytes === 4 ? window.int32 : window.float64;
}

function copy(source: OwnCells, start: number, count: number, target: Cells, at: number): void {
  if (count > LOOP_CELLS) target.set(source.subarray(start, start + count), at);
  else for (let k = 0; k < count; k++) target[at + k] = source[start + k] as number;
}

function fillThroughWindow<Target extends Cells>(area: Area, offset: number, count: number, target: Target): Target {
  const cellBytes = target.BYTES_PER_ELEMENT;
  const batch = COPY_BYTES / cellBytes;
  for (let done = 0; done < count; done += batch) {
    const cells = Math.min(batch, count - done);
    copy(stage(area, offset + done, cells, cellBytes), 0, cells, target, done);
  }
  return target;
}

/** Fills the kernel's own memory from `address` on. */
export function fillInPlace(area: Area, kernel: GenerateKernel, address: number, cellBytes: number): void {
  const count = cellCount(area);
  seek(kernel, area, 0);
  for (let done = 0; done < count; done += IN_PLACE_CELLS) {
    write(kernel, cellBytes, address + done * cellBytes, Math.min(IN_PLACE_CELLS, count - done));
  }
}

export function fill(area: Area, target: Cells): void {
  requireRoom(area, target);
  const owner = ownerOf(target);
  if (owner) fillInPlace(area, owner.kernel, target.byteOffset, target.BYTES_PER_ELEMENT);
  else fillThroughWindow(area, 0, cellCount(area), target);
}

export function toInt32Array(area: Area): Int32Array<ArrayBuffer> {
  requireInt32(area.plan.order);
  return fillThroughWindow(area, 0, cellCount(area), new Int32Array(cellCount(area)));
}

export function* rows(area: Area): Generator<OwnCells, void, undefined> {
  const Row = area.plan.order <= MAX_INT32_ORDER ? Int32Array : Float64Array;
  for (let row = 0; row < area.height; row++) {
    yield fillThroughWindow(area, row * area.width, area.width, new Row(area.width));
  }
}

export function toArray(area: Area): number[][] {
  const { height, width } = area;
  if (height > MAX_NESTED_ORDER) {
    const limit = grouped(MAX_NESTED_ORDER);
    throw new RangeError(`toArray takes orders up to ${limit}, not ${grouped(height)}: use toInt32Array() or rows()`);
  }
  const nested: number[][] = [];
  for (let row = 0; row < height; row++) {
    const staged = stage(area, row * width, width, 4);
    const cells = new Array<number>(width);
    for (let column = 0; column < width; column++) cells[column] = staged[column] as number;
    nested.push(cells);
  }
  return nested;
}
