// A square with a header, labels and totals round it, as programs and spreadsheets write them.
import { columnsOf, range, sum } from "./helpers";

const COLUMN_NAMES = {
  none: undefined,
  words: (j) => "abcdefghij"[j],
  "from 0": (j) => j,
  "from 1": (j) => j + 1,
  numbered: (j) => `V${j + 1}`,
};
const LABELS = { none: undefined, words: (i) => `r${i}`, "from 0": (i) => i, "from 1": (i) => i + 1 };

const CHOICES = {
  header: Object.keys(COLUMN_NAMES),
  labels: Object.keys(LABELS),
  corner: ["", "row"],
  totals: ["none", "right", "below", "right below"],
  totalsName: ["", "Sum"],
  hasGrandTotal: [false, true],
};

/** Labels need a header, and a choice that would not show is made only once. */
function isDistinct({ header, labels, corner, totals, totalsName, hasGrandTotal }) {
  if (labels === "none" ? corner : header === "none") return false;
  const namesRight = header !== "none" && totals.includes("right");
  const namesBelow = labels !== "none" && totals.includes("below");
  return (!totalsName || namesRight || namesBelow) && (!hasGrandTotal || totals === "right below");
}

/** Every crossing of those choices. */
export const SHEETS = Object.entries(CHOICES)
  .reduce(
    (sheets, [name, values]) => sheets.flatMap((sheet) => values.map((value) => ({ ...sheet, [name]: value }))),
    [{}],
  )
  .filter(isDistinct);

/** The lines as lists of cells, with the header first. The totals are the true sums of the square. */
export function linesOfSheet(square, { header, labels, corner, totals, totalsName, hasGrandTotal }) {
  const isRight = totals.includes("right");
  const withEdges = (label, cells, total) => [
    ...(LABELS[labels] ? [label] : []),
    ...cells,
    ...(isRight ? [total] : []),
  ];
  const lines = square.map((row, i) => withEdges(LABELS[labels]?.(i), row, sum(row)));
  if (COLUMN_NAMES[header])
    lines.unshift(withEdges(corner, range(0, square.length).map(COLUMN_NAMES[header]), totalsName));
  if (totals.includes("below")) {
    lines.push(withEdges(totalsName, columnsOf(square).map(sum), hasGrandTotal ? sum(square.flat()) : ""));
  }
  return lines;
}
