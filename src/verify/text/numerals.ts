// One cell's text as a number.

/** Thousands set apart by commas, spaces or apostrophes. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,\s'])\d{3}(?:\1\d{3})*(?:\.0+)?$/;
/** Thousands set apart by points, as in much of Europe. */
const GROUPED_BY_POINTS = /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+$/;
/** With a decimal point or comma, and an exponent. */
const DECIMAL = /^[+-]?(?=[.,]?\d)(\d*)(?:(?:\.|,(?=\d))(\d*))?(?:e([+-]?\d+))?$/i;

export const AMBIGUOUS = "could be a decimal or hold thousands separators; save the cells as plain integers";

/** Whether a cell is written like a number, be it an integer or not. */
export function isNumeral(cell: string): boolean {
  return DECIMAL.test(cell) || GROUPED.test(cell) || GROUPED_BY_POINTS.test(cell);
}

/** Whether a cell is like `1.000`, which is 1 among other decimals and a thousand among integers. */
export function mayBeThousands(cell: string): boolean {
  return GROUPED_BY_POINTS.test(cell);
}

/** A cell's exact value, or else why it has none. */
export function valueOfCell(cell: string, separator: string): number | string {
  if (/^-?\d+$/.test(cell)) return Number(cell);
  const decimal = DECIMAL.exec(cell);
  if (GROUPED.test(cell)) {
    // Where commas separate the cells, a quoted "1,000" cannot be a decimal.
    return decimal && separator !== "," ? AMBIGUOUS : Number(cell.replace(/[,\s']/g, ""));
  }
  if (!decimal) return mayBeThousands(cell) ? AMBIGUOUS : "is not a number";
  // The digits decide whether it is an integer, since a double would round a small fraction away.
  const [, whole = "", fraction = "", exponent = "0"] = decimal;
  const afterPoint = (whole + fraction).slice(Math.max(whole.length + Number(exponent), 0));
  if (!/[1-9]/.test(afterPoint)) return Number(cell.replace(",", "."));
  return mayBeThousands(cell) ? AMBIGUOUS : "is not an integer";
}
