// An area's cells in one typed array.
import { grouped, show, typeName } from "../common/wording.js";
import { requireInt32 } from "../numbers.js";
import { type Area, cellCount } from "../region.js";
import { ownerOf } from "../wasm/array.js";
import type { Engine } from "../wasm/engine.js";
import type { GenerateKernel } from "../wasm/load.js";
import { theScratch } from "../wasm/scratch.js";

export type Cells = Int32Array | Float64Array;
export type OwnCells = Int32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;

/** This much stays in the first-level cache while it is copied out of the scratch memory. */
export const COPY_BYTES = 32_768;
/** A host swaps in optimised code only between calls, so even an in-place fill is cut into batches. */
const IN_PLACE_CELLS = 2 ** 18;

const WIDER_ADVICE = "use rows() or stream(), or fill a Float64Array with a region that it can hold";

/** Refuses an array that cannot hold the area's cells. */
export function checkTarget(area: Area, target: Cells): void {
  const type = typeName(target);
  if (type !== "Int32Array" && type !== "Float64Array") {
    throw new TypeError(`the target must be an Int32Array or a Float64Array, not ${show(target)}`);
  }
  if (type === "Int32Array") requireInt32(area.plan.numbers, WIDER_ADVICE);
  if (target.length < cellCount(area)) {
    throw new RangeError(`the target must hold ${grouped(cellCount(area))} cells, not ${grouped(target.length)}`);
  }
}

function write(kernel: GenerateKernel, cellBytes: number, address: number, count: number): void {
  if (cellBytes === 4) kernel.fillInt32(address, count);
  else kernel.fillFloat64(address, count);
}

/** Puts `count` cells, from `offset` on, at the start of the scratch memory, and returns that memory. */
export function stage(area: Area, offset: number, count: number, cellBytes: number): OwnCells {
  const scratch = theScratch();
  write(scratch.seek(area, offset), cellBytes, scratch.address, count);
  return cellBytes === 4 ? scratch.int32 : scratch.float64;
}

/** Writes `count` of the area's cells, from `offset` on, into `target`. */
export function fillByCopy<Target extends Cells>(area: Area, offset: number, count: number, target: Target): Target {
  const cellBytes = target.BYTES_PER_ELEMENT;
  for (let done = 0; done < count; done += COPY_BYTES / cellBytes) {
    const cells = Math.min(COPY_BYTES / cellBytes, count - done);
    target.set(stage(area, offset + done, cells, cellBytes).subarray(0, cells), done);
  }
  return target;
}

/** Fills an array in the kernel's own memory. The kernel overruns what it writes, so the last cells are copied. */
export function fillInPlace(area: Area, engine: Engine, target: Cells): void {
  const cellBytes = target.BYTES_PER_ELEMENT;
  const direct = Math.max(cellCount(area) - engine.overrun / cellBytes, 0);
  const kernel = engine.seek(area, 0);
  for (let done = 0; done < direct; done += IN_PLACE_CELLS) {
    write(kernel, cellBytes, target.byteOffset + done * cellBytes, Math.min(IN_PLACE_CELLS, direct - done));
  }
  fillByCopy(area, direct, cellCount(area) - direct, target.subarray(direct));
}

export function fill(area: Area, target: Cells): void {
  checkTarget(area, target);
  const owner = ownerOf(target);
  if (owner) fillInPlace(area, owner, target);
  else fillByCopy(area, 0, cellCount(area), target);
}

export function toInt32Array(area: Area): Int32Array<ArrayBuffer> {
  requireInt32(area.plan.numbers, WIDER_ADVICE);
  return fillByCopy(area, 0, cellCount(area), new Int32Array(cellCount(area)));
}
