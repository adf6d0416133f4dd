// Results as lines of a table.
import type { Result, Timed } from "./race.js";

const JOB_WIDTH = 23;
/** The columns after the job's name, which are aligned right: the order, our figures, the baseline's and the limit's. */
const WIDTHS = [10, 8, 5, 11, 6, 7, 9];

export function figure(value: number, digits = 3): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: digits });
}

function duration(ms: number): string {
  if (ms < 1) return `${figure(1000 * ms)} µs`;
  return ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`;
}

function percent(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}

function line(job: string, ...cells: string[]): string {
  const padded = cells.map((cell, index) => cell.padStart(WIDTHS[index] ?? 0));
  return [job.padEnd(JOB_WIDTH), ...padded].join(" ").trimEnd();
}

export const HEADING = `Times are the best of several rounds, and every output is checked. "2x" is twice our time.
The spread is how much slower the middle round was. "70% of memset" is our speed as a share of that limit's.

${line("job", "order", "time", "GB/s", "TypeScript", "", "spread", "limit")}`;

function timedLines(result: Timed): string[] {
  const { job, order, bytes, time, typescript, noBaseline, spread, doubt, peers = {}, missingPeers = [] } = result;
  const beside = (other: number): string[] => [duration(other), `${figure(other / time, 2)}x`];
  const rate = bytes ? (bytes / time / 1e6).toFixed(1) : "";
  const baseline = typescript ? beside(typescript) : ["none", ""];
  const limit = Object.entries(result.limit).flatMap(([name, its]) => [
    duration(its),
    `${percent(its / time).padStart(5)} of ${name}`,
  ]);
  const lines = [
    line(job, order.toLocaleString("en-US"), duration(time), rate, ...baseline, percent(spread), ...limit),
  ];
  for (const [peer, its] of Object.entries(peers)) lines.push(line(`  ${peer}`, "", ...beside(its)));
  for (const reason of missingPeers) lines.push(`  ${reason}`);
  if (noBaseline) lines.push(`  no TypeScript baseline: ${noBaseline}`);
  if (doubt) lines.push(`  NOT TO BE TRUSTED: ${doubt}`);
  return lines;
}

export function lines(result: Result): string {
  if (!("skipped" in result)) return timedLines(result).join("\n");
  return `${line(result.job, result.order.toLocaleString("en-US"))}  skipped: ${result.skipped}`;
}
