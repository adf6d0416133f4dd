// The rows under a header as a table: a square of cells, with a column of labels before it or not, and any totals.

import type { Mode } from "../options.js";
import { endOfSquare, type IsBeyond, rowsWithin } from "./extent.js";
import { isInDoubleBrackets, type Line } from "./line.js";
import { NO_TOTALS, type Totals, totalsOf } from "./totals.js";

/** Where a table stands in its file, on which its reading depends too. */
export interface Surroundings {
  readonly mode: Mode;
  /** Whether it follows another square with nothing between them. */
  readonly isRunOn?: boolean;
}

export interface Table {
  /** Those in view. */
  readonly rows: Line[];
  readonly isBeyond: IsBeyond;
  /** A row whose width, separator, margin and brackets the others must have. */
  readonly model: Line;
  /** The index at which the cells start in each row. */
  readonly firstCell: 0 | 1;
  readonly order: number;
  readonly totals: Totals;
}

/** The first row, unless the next two agree against it. Then the first is blamed, and not the good ones. */
function modelOf(rows: Line[]): Line {
  const first = rows[0] as Line;
  const second = rows[1];
  const third = rows[2];
  if (!second || !third) return first;
  const areAlike = (one: Line, other: Line): boolean =>
    one.width === other.width &&
    one.margin === other.margin &&
    one.depth === other.depth &&
    one.separator.name === other.separator.name;
  return areAlike(second, third) && !areAlike(first, second) ? second : first;
}

/** `lines` start with the first row. `top` is that row too, or the line that numbers the columns above it. */
export function tableOf(top: Line, lines: Line[], firstCell: 0 | 1, { mode, isRunOn = false }: Surroundings): Table {
  const isBeyond = endOfSquare(top, lines, mode);
  const rows = rowsWithin(lines, isBeyond);
  const model = modelOf(rows);
  const totals = isInDoubleBrackets(model) ? NO_TOTALS : totalsOf(rows, firstCell, model.width, isRunOn);
  const order = model.width - firstCell - totals.right;
  return { rows, isBeyond, model, firstCell, order, totals };
}

/** Whether the rows in view are just as many as the table needs. */
export function isWhole({ rows, order, totals }: Table): boolean {
  return rows.length === order + totals.below;
}
