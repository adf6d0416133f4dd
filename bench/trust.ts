// Whether a figure can be trusted. Other programs slow the contenders unequally, and so bend the ratios too.
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const WATCH_MS = 200;
/** With more cores than this at work for others, the machine counts as busy. */
const MAX_BUSY_CORES = 0.5;
const MAX_SPREAD = 0.15;

function workingMs(): number {
  return cpus().reduce((total, { times }) => total + times.user + times.nice + times.sys, 0);
}

/** How many cores are at work while the benchmark rests. */
export async function busyCores(): Promise<number> {
  const before = workingMs();
  await sleep(WATCH_MS);
  return (workingMs() - before) / WATCH_MS;
}

/** `cores` is the most that `busyCores` found, just before the job or just after it. */
export function doubtAbout(spread: number, cores: number): string | undefined {
  if (cores > MAX_BUSY_CORES) return `other programs kept ${cores.toFixed(1)} cores busy`;
  return spread > MAX_SPREAD ? `its rounds differed by ${Math.round(100 * spread)}%` : undefined;
}
