// Cells joined by one character.
import type { FormatRow } from "./format.js";
import { type LineStyle, lines } from "./lines.js";

function joinedBy(separator: LineStyle["separator"], name: string, mediaType: string): FormatRow {
  return { about: `cells joined by ${name}`, mediaType, layOut: (region) => [lines(region, { separator })] };
}

export const csv: FormatRow = { ...joinedBy(",", "commas", "text/csv"), extensions: ["csv"] };
export const tsv: FormatRow = { ...joinedBy("\t", "tabs", "text/tab-separated-values"), extensions: ["tsv"] };
export const space: FormatRow = joinedBy(" ", "spaces", "text/plain");
