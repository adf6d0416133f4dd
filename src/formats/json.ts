// An array of arrays, one row to a line.
import { type FormatRow, repeated } from "./format.js";
import { lines } from "./lines.js";

export const json: FormatRow = {
  about: "an array of rows",
  extensions: ["json"],
  mediaType: "application/json",
  layOut: (region) => [
    repeated("["),
    lines(region, { separator: ",", rowStart: "[", rowEnd: "],\n", lastRowEnd: "]]\n" }),
  ],
};
