// Prints results as they come, one line each.
import type { Result } from "./race.js";

const WIDTHS = [-52, 10, 20, -30, 10, -16, 0];

export function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

function printLine(cells: string[]): void {
  const pad = (cell: string, width = 0): string => (width < 0 ? cell.padEnd(-width) : cell.padStart(width));
  console.log(
    cells
      .map((cell, index) => pad(cell, WIDTHS[index]))
      .join("  ")
      .trimEnd(),
  );
}

export function printHeading(): void {
  printLine(["job", "order", "product", "beside", "its time", "ratio", "target"]);
}

export function printResult({ job, order, unit, time, rival, rivalTime, faster, within }: Result): void {
  const showsTime = within !== undefined || time > rivalTime;
  const ratio = showsTime ? `${figure(time / rivalTime)}x its time` : `${figure(rivalTime / time)}x as fast`;
  const isMet = within === undefined ? rivalTime / time >= (faster ?? 0) : time / rivalTime <= within;
  const target = within ?? faster;
  const verdict = target === undefined ? "" : `${within ? "≤" : "≥"} ${target}x ${isMet ? "met" : "MISSED"}`;
  printLine([
    job,
    order.toLocaleString("en-US"),
    `${figure(time)} ns/${unit}`,
    rival,
    figure(rivalTime),
    ratio,
    verdict,
  ]);
}

/** A figure that has a limit of its own rather than a rival. */
export function printLimit(job: string, order: number, value: number, unit: string, limit?: number): void {
  const verdict = limit === undefined ? "" : `≤ ${limit} ${value <= limit ? "met" : "MISSED"}`;
  printLine([job, order.toLocaleString("en-US"), `${figure(value)} ${unit}`, "", "", "", verdict]);
}

export function printNote(text: string): void {
  console.log(`  ${text}`);
}
