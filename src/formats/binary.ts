// Cells as little-endian binary numbers, for the formats that take `dtype`.
import { namesOf, oneOf } from "../common/checks.js";
import { fitsInt32, requireInt32 } from "../numbers.js";
import { type Area, cellCount } from "../region.js";
import { evenSection, type OptionRow, type Section } from "./format.js";

/** `fill` names the kernel's function that writes the type. */
const DTYPES = {
  int32: { cellBytes: 4, fill: "fillInt32" },
  int64: { cellBytes: 8, fill: "fillInt64" },
  float64: { cellBytes: 8, fill: "fillFloat64" },
} as const;

export type Dtype = keyof typeof DTYPES;

export interface BinaryOptions {
  /**
   * For `npy`, `raw` and `mat`: the cells' type. For `mat` the default is `float64`. For the others it is `int32` where
   * every cell of the square fits that, and else `int64`.
   */
  readonly dtype?: Dtype | undefined;
}

const dtype: OptionRow = {
  type: "string",
  about: `the cells' type, ${namesOf(DTYPES).join(", ")}`,
  check: (value) => oneOf("dtype", value, namesOf(DTYPES)),
};

/** What the rows of all such formats have in common. */
export const BINARY_FORMAT = { mediaType: "application/octet-stream", isBinary: true, options: { dtype } };

/** @internal */
export function smallestIntegerType(area: Area): Dtype {
  return fitsInt32(area.plan.numbers) ? "int32" : "int64";
}

/** @internal An area's cells in reading order. */
export function binaryCells(area: Area, type: Dtype): Section {
  const { cellBytes, fill } = DTYPES[type];
  if (type === "int32") requireInt32(area.plan.numbers, "use the dtype int64 or float64");
  const encode: Section["encode"] = (from, to, scratch) => {
    const kernel = scratch.seek(area, from);
    kernel[fill](scratch.address, to - from);
    return scratch.bytesUpTo(scratch.address + (to - from) * cellBytes);
  };
  return { ...evenSection(cellCount(area), cellBytes, encode), area };
}
