// How a square is laid out. It is a pure function of the square's first lines, so it can be tested from a table.
//
//          0   1   2  Sum     ← a header, which counts or is words
//     0    8   1   6   15
//     1    3   5   7   15     ← rows, each with a label before its cells and a total after them
//     2    4   9   2   15
//   Sum   15  15  15          ← a row of totals
import { type Names, namesIn } from "./headers.js";
import { type Line, lineError } from "./line.js";
import { endInTotals, hasTotals } from "./totals.js";
import { isWide, modelOf, type Rules, spacingOf } from "./view.js";

export interface Layout extends Names {
  readonly order: number;
  /** A row whose width, separator and margin the others must have. */
  readonly model: Line;
  /** How many lines it is from one row to the next, where that must be the same throughout. */
  readonly spacing: number | undefined;
  readonly hasTotals: boolean;
}

/** `lines` are as many as `linesNeeded` asks for, or all that are left of their block. `heading` is the words above. */
export function layoutOf(lines: Line[], heading: Line | undefined, rules: Rules): Layout {
  const first = lines[0] as Line;
  const { header, labels } = namesIn(lines, heading, rules);
  const rows = header === first ? lines.slice(1) : lines;
  const model = modelOf(rows);
  const labelColumns = labels === undefined ? 0 : 1;
  // A wide square's last row is not in view, so its totals can be suspected but not confirmed.
  if (isWide(first) && rows.length > 2 && endInTotals(rows, labelColumns)) {
    throw lineError("unsupported", model, "the rows end in their totals; in a square this large, delete the totals");
  }
  const totalColumns = hasTotals(rows, labelColumns) ? 1 : 0;
  const order = model.width - labelColumns - totalColumns;
  return { order, model, spacing: spacingOf(rows, order, rules), header, labels, hasTotals: totalColumns === 1 };
}
