// How a square is laid out. It is a pure function of the square's first lines, so it can be tested from a table.
//
//          0   1   2  Sum     ← a header, which counts or is words
//     0    8   1   6   15
//     1    3   5   7   15     ← rows, each with a label before its cells and a total after them
//     2    4   9   2   15
//   Sum   15  15  15          ← a row of totals
import { isPartlyInView } from "./extent.js";
import { type Names, namesIn, type Rules } from "./headers.js";
import { isInDoubleBrackets, type Line, lineError } from "./line.js";
import { type Table, tableOf } from "./table.js";
import { endInTotals } from "./totals.js";

export interface Layout extends Names {
  readonly table: Table;
}

/** `lines` are enough to be in view, or all that are left before something else. `heading` is the words above. */
export function layoutOf(lines: Line[], heading: Line | undefined, rules: Rules): Layout {
  const top = lines[0] as Line;
  const { header, labels } = namesIn(lines, heading, rules);
  const table = tableOf(top, header === top ? lines.slice(1) : lines, labels === undefined ? 0 : 1, rules);
  const { rows, model, firstCell } = table;
  // A wide square's last row is not in view, so its totals can be suspected but not confirmed.
  const mayHideTotals = isPartlyInView(rows, model.width) && rows.length > 2 && !isInDoubleBrackets(model);
  if (mayHideTotals && endInTotals(rows, firstCell, model.width)) {
    throw lineError("unsupported", model, "the rows end in their totals; in a square this large, delete the totals");
  }
  return { header, labels, table };
}
