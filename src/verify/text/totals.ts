// Recognises the totals that people put at the right of a square, below it, or both.
import { excerpt } from "../../common/wording.js";
import { takenAs } from "./aside.js";
import { cellText, type Line, repeatsIn, sumOf } from "./line.js";
import { isLabel, startsWithLabel } from "./prose.js";

/** In smaller squares, a line that holds sums is no sign of anything. */
const MIN_ORDER = 3;

export interface Totals {
  /** How many columns and how many rows they add to the square. */
  readonly right: 0 | 1;
  readonly below: 0 | 1;
  /** Whether they are all exactly right, in a table that stands apart. That outweighs most signs of labels. */
  readonly areCertain: boolean;
  /** Which lines they are, and which of them disagree with the cells. */
  readonly notes: string[];
  /** The notes of the second kind. */
  readonly disagreements: string[];
}

/** A number that stands where a total would, and what the cells of its row or column sum to. */
interface Claim {
  readonly line: Line;
  readonly index: number;
  readonly sum: number;
  /** Which column it stands under, counted from 1, if it is no row's. */
  readonly column?: number;
}

/** One way to take a table's lines for a square and its totals. */
interface Reading {
  readonly right: 0 | 1;
  readonly square: Line[];
  readonly lineBelow: Line | undefined;
  /** The claims at the right, those below, or both. */
  readonly sides: Claim[][];
  /** How many of the table's lines follow. */
  readonly linesLeft: number;
}

export const NO_TOTALS: Totals = { right: 0, below: 0, areCertain: false, notes: [], disagreements: [] };
const ARRANGEMENTS = [
  { right: 1, below: 1 },
  { right: 1, below: 0 },
  { right: 0, below: 1 },
] as const;

function claimsAtRight(square: Line[], firstCell: number, order: number): Claim[] {
  return square.map((line) => ({ line, index: firstCell + order, sum: sumOf(line.values, firstCell, order) }));
}

function columnSum(rows: Line[], index: number, order: number): number {
  let sum = 0;
  for (let row = 0; row < order; row++) sum += rows[row]?.values[index] as number;
  return sum;
}

/** How many cells a label takes before `count` totals. Only spaces cut one into several, as in `Column sums:`. */
function widthOfLabel(line: Line, count: number): number {
  const mostCells = line.separator.mark === " " ? line.width - count : 1;
  let width = 1;
  while (width < mostCells && isLabel(cellText(line, width))) width++;
  return width;
}

/** The index of the first total in the line below a square, whose columns have these sums. */
function startOfTotals(line: Line, top: Line, firstCell: number, sums: number[]): number {
  const hasOwnLabel = Number.isNaN(line.values[0]);
  if (hasOwnLabel) return widthOfLabel(line, sums.length);
  // Spaces cannot show that the label is left empty, so there only the sums tell.
  const mayLackLabel = line.separator.mark === " " && line.width < top.width;
  if (mayLackLabel && sums.every((sum, index) => line.values[index] === sum)) return 0;
  return firstCell + top.margin - line.margin;
}

/** None, unless the line has a number under each column. It may have a label, and its corner may hold anything. */
function claimsBelow(square: Line[], firstCell: number, line: Line): Claim[] {
  const top = square[0] as Line;
  const sums = square.map((_, column) => columnSum(square, firstCell + column, square.length));
  const firstTotal = startOfTotals(line, top, firstCell, sums);
  const corner = line.width - firstTotal - square.length;
  if (firstTotal < 0 || corner < 0 || corner > 1 || line.depth !== top.depth) return [];
  return sums.map((sum, column) => ({ line, index: firstTotal + column, sum, column: column + 1 }));
}

const agrees = ({ line, index, sum }: Claim): boolean => line.values[index] === sum;

function holdsForMost(claims: Claim[], test: (claim: Claim) => boolean): boolean {
  return 2 * claims.filter(test).length > claims.length;
}

/** `sides` holds the claims at the right, those below, or both. */
function areTotals(sides: Claim[][]): boolean {
  const claims = sides.flat();
  if (!holdsForMost(claims, agrees)) return false;
  // One side must not carry the other. A total that a wrong cell has spoiled is still the sum of some other line.
  const trueSums = new Set(claims.filter(agrees).map(({ sum }) => sum));
  const isSomeSum = ({ line, index }: Claim): boolean => trueSums.has(line.values[index] as number);
  return sides.every((side) => holdsForMost(side, isSomeSum));
}

/** Totals that are all right are no accident, however often the cells repeat, unless they are all 0. */
function areExact(sides: Claim[][]): boolean {
  const isAllRight = (side: Claim[]): boolean => side.length > 0 && side.every(agrees);
  return sides.every(isAllRight) && sides.flat().some(({ sum }) => sum !== 0);
}

/** A square with totals on both sides that has lost a row seems to have them at the right, and to end in one number. */
function mayHaveLostRow({ square, lineBelow }: Reading, firstCell: number): boolean {
  const lastRow = square.at(-1) as Line;
  const isOneNumber = repeatsIn([lastRow], firstCell, square.length) === square.length - 1;
  return !lineBelow && isOneNumber && lastRow.values[firstCell] !== 0;
}

/**
 * Sums come about by chance among few numbers, as in a frame of zeros. One side of totals is weaker evidence than two,
 * so there a whole line of one number, which may be the other side, is too much.
 */
function nearlyAllDiffer(square: Line[], firstCell: number, order: number, sides: number): boolean {
  return repeatsIn(square, firstCell, order) <= (sides === 2 ? order : order - 2);
}

/**
 * Whether totals on one side alone are rather part of a plain table, given the lines that follow them. With one row
 * more, those at the right are the last column of a square. Other lines may be the next square, which may also start
 * with what seem to be totals, so there only the one sum of a magic square will do.
 */
function arePartOfTable(side: Claim[], linesLeft: number): boolean {
  if (linesLeft === 0) return false;
  const areAtRight = side[0]?.column === undefined;
  const numbers = new Set(side.map(({ line, index }) => line.values[index]));
  return (areAtRight && linesLeft === 1) || numbers.size > 1;
}

/** Whether the line below lists the sums of the rows. Its label may well say so, and then it is right. */
function listsRowSums({ square, lineBelow, sides }: Reading, firstCell: number): boolean {
  if (!lineBelow || !startsWithLabel(lineBelow)) return false;
  const below = sides.at(-1) as Claim[];
  const ofRows = claimsAtRight(square, firstCell, square.length);
  return below.every(({ index }, row) => lineBelow.values[index] === ofRows[row]?.sum);
}

function disagreement({ line, index, sum, column }: Claim): string {
  const total = column ? `total ${column} on line ${line.number}` : `the total on line ${line.number}`;
  return `${total} is ${excerpt(cellText(line, index))}, but its ${column ? "column" : "row"} sums to ${sum}`;
}

function whereTheyStand(right: 0 | 1, lineBelow: Line | undefined): string {
  if (!lineBelow) return "the last column was taken as totals";
  return right
    ? `line ${lineBelow.number} and the last column were taken as totals`
    : takenAs("totals", lineBelow.number);
}

/** Whether most of these rows end in their totals. It is all that can be told of a square that is not wholly in view. */
export function endInTotals(rows: Line[], firstCell: number, width: number): boolean {
  const order = width - firstCell - 1;
  const sides = [claimsAtRight(rows, firstCell, order)];
  return areExact(sides) || (areTotals(sides) && nearlyAllDiffer(rows, firstCell, order, 1));
}

/** Whether any row ends in its sum, or the line after them holds that of any column. Few squares get past this. */
function hasAnySum(rows: Line[], firstCell: number, width: number): boolean {
  const order = width - firstCell;
  for (const { values } of rows) if (sumOf(values, firstCell, order - 1) === values[width - 1]) return true;
  const next = rows[order];
  for (let index = firstCell; next && index < width; index++) {
    const sum = columnSum(rows, index, order);
    for (let at = 0; at < next.width; at++) if (next.values[at] === sum) return true;
  }
  return false;
}

function readingsOf(rows: Line[], firstCell: number, width: number): Reading[] {
  const readings: Reading[] = [];
  for (const { right, below } of ARRANGEMENTS) {
    const order = width - firstCell - right;
    const linesLeft = rows.length - order - below;
    if (order < MIN_ORDER || linesLeft < 0) continue;
    const square = rows.slice(0, order);
    const lineBelow = below ? rows[order] : undefined;
    const sides = right ? [claimsAtRight(square, firstCell, order)] : [];
    if (lineBelow) sides.push(claimsBelow(square, firstCell, lineBelow));
    readings.push({ right, square, lineBelow, sides, linesLeft });
  }
  return readings;
}

/** Where more lines follow at once, even exact sums may belong to the next square. */
function isCertain(reading: Reading, firstCell: number): boolean {
  return reading.linesLeft === 0 && areExact(reading.sides) && !mayHaveLostRow(reading, firstCell);
}

function isLikely({ square, sides, linesLeft }: Reading, firstCell: number): boolean {
  if (!areTotals(sides) || !nearlyAllDiffer(square, firstCell, square.length, sides.length)) return false;
  return sides.length === 2 || !arePartOfTable(sides.flat(), linesLeft);
}

/**
 * The rows are `width` wide, and their cells start at the index `firstCell`, which is 1 where they have labels.
 * `isRunOn` says that they follow another square with nothing between, so that they may be out of step.
 */
export function totalsOf(rows: Line[], firstCell: number, width: number, isRunOn: boolean): Totals {
  if (!hasAnySum(rows, firstCell, width)) return NO_TOTALS; // A file may hold millions of squares.
  const readings = readingsOf(rows, firstCell, width);
  const certain = isRunOn ? undefined : readings.find((reading) => isCertain(reading, firstCell));
  const chosen = certain ?? readings.find((reading) => isLikely(reading, firstCell));
  if (!chosen) return NO_TOTALS;
  const { right, lineBelow, sides } = chosen;
  const judgedSides = listsRowSums(chosen, firstCell) ? sides.slice(0, -1) : sides;
  const wrong = judgedSides.flat().filter((claim) => !agrees(claim));
  const disagreements = wrong.map(disagreement);
  const notes = [whereTheyStand(right, lineBelow), ...disagreements];
  return {
    right,
    below: lineBelow ? 1 : 0,
    areCertain: chosen === certain,
    notes,
    disagreements,
  };
}
