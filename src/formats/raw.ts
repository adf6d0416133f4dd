// The cells and nothing else.
import { BINARY_FORMAT, type BinaryOptions, binaryCells, smallestIntegerType } from "./binary.js";
import type { FormatRow } from "./format.js";

export const raw: FormatRow<BinaryOptions> = {
  ...BINARY_FORMAT,
  about: "the cells alone, little-endian, row by row",
  extensions: ["bin", "raw"],
  layOut: (region, { dtype = smallestIntegerType(region) }) => [binaryCells(region, dtype)],
};
