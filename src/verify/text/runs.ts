// What a run of numbers, one to a line, is made of. A long run is a square in reading order. In a short one, a 1 with a
// number below it is a square of order 1, and any other number is an order, a sum or an error.
import { counted } from "../../common/wording.js";
import { type Line, lineError } from "./line.js";

/** The cells of order 3. */
const MIN_LIST_LENGTH = 9;

/** Either a square, or a number that stands between squares. */
export type RunPart = { readonly list: Line[] } | { readonly number: Line };

export interface RunContext {
  /** Whether the run may start with the sum of the square before it. */
  readonly mayStartWithSum: boolean;
  /** Whether more of the file follows, whose first square the run's last number may give the order of. */
  readonly isFollowed: boolean;
}

function isOne(line: Line): boolean {
  return line.values[0] === 1 && line.depth === 0;
}

function partsOfLongRun(run: Line[]): RunPart[] {
  const first = run[0] as Line;
  const startsWithOrder = first.depth === 0 && (first.values[0] as number) ** 2 === run.length - 1;
  if (startsWithOrder) return [{ number: first }, { list: run.slice(1) }];
  if (Number.isInteger(Math.sqrt(run.length))) return [{ list: run }];
  throw lineError("cut short", first, `a list of ${counted(run.length, "number")} is no square`);
}

function partsOfShortRun(run: Line[], { mayStartWithSum, isFollowed }: RunContext): RunPart[] {
  const parts: RunPart[] = [];
  // Only a square's sum may stand between it and the next one's order.
  let numbersAllowedBefore = mayStartWithSum ? 1 : 0;
  for (let index = 0; index < run.length; index++) {
    const line = run[index] as Line;
    const cell = run[index + 1];
    parts.push({ number: line });
    // In `1`, `3` and three rows, the 1 may well be the number of squares, and the 3 is the order.
    const mayBeNextOrder = isFollowed && index + 2 === run.length && cell?.values[0] !== 1;
    if (cell && isOne(line) && numbersAllowedBefore >= 0 && !mayBeNextOrder) {
      parts.push({ list: [cell] });
      numbersAllowedBefore = 1;
      index++;
    } else {
      numbersAllowedBefore--;
    }
  }
  return parts;
}

export function partsOfRun(run: Line[], context: RunContext): RunPart[] {
  const isOrderOneThroughout = run.every((line, index) => index % 2 === 1 || isOne(line));
  const isList = run.length >= MIN_LIST_LENGTH && !isOrderOneThroughout;
  return isList ? partsOfLongRun(run) : partsOfShortRun(run, context);
}
