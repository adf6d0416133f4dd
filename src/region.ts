// A rectangle of a square, and its share when a job is cut into parts.
import { integer, pair } from "./common/checks.js";
import type { Plan } from "./plan.js";

export interface Position {
  row: number;
  column: number;
}

/** A window on the square. Each side is `[start, end]` with the end left out, and the whole side by default. */
export interface Region {
  readonly rows?: readonly [start: number, end: number] | undefined;
  readonly columns?: readonly [start: number, end: number] | undefined;
}

export const REGION_OPTIONS = ["rows", "columns"];

/** @internal A checked region of a given square. */
export interface Area {
  readonly plan: Plan;
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

/** @internal Checks a region's `rows` or `columns`. */
export function checkSide(name: string, side: unknown, order: number): { start: number; length: number } {
  if (side === undefined) return { start: 0, length: order };
  const [first, second] = pair(name, side, "[start, end]");
  const start = integer(`the start of ${name}`, first, 0, order - 1);
  const end = integer(`the end of ${name}`, second, start + 1, order);
  return { start, length: end - start };
}

/** @internal */
export function wholeArea(plan: Plan): Area {
  return { plan, top: 0, left: 0, height: plan.order, width: plan.order };
}

/** @internal */
export function areaOf(plan: Plan, region: Region): Area {
  const rows = checkSide("rows", region.rows, plan.order);
  const columns = checkSide("columns", region.columns, plan.order);
  return { plan, top: rows.start, left: columns.start, height: rows.length, width: columns.length };
}

/** @internal The area whose rows are this one's columns. */
export function transposed({ plan, top, left, height, width }: Area): Area {
  const symmetry = { ...plan.symmetry, swaps: !plan.symmetry.swaps };
  return { plan: { ...plan, symmetry }, top: left, left: top, height: width, width: height };
}

/** @internal */
export function cellCount(area: Area): number {
  return area.height * area.width;
}

/** @internal The rows of part k of m, counted from 1. There may be none. */
export function partOf(area: Area, k: number, m: number): Area {
  const edge = (parts: number): number => Number((BigInt(parts) * BigInt(area.height)) / BigInt(m));
  return { ...area, top: area.top + edge(k - 1), height: edge(k) - edge(k - 1) };
}
