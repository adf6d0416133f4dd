// A GitHub table. Markdown has none without a header, so that is left empty.
import { type FormatRow, repeated } from "./format.js";
import { lines } from "./lines.js";

export const markdown: FormatRow = {
  about: "a GitHub table",
  extensions: ["md"],
  mediaType: "text/markdown",
  layOut: (region) => [
    repeated("| ", region.width),
    repeated("|\n"),
    repeated("|--:", region.width),
    repeated("|\n"),
    lines(region, { separator: "|", rowStart: "|", rowEnd: "|\n" }),
  ],
};
