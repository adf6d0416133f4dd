// How contenders are checked, and then timed.
import { Bench } from "tinybench";

export interface Contender {
  readonly run: () => unknown;
  /** Whether the result of `run` is right. */
  readonly check: (result: never) => boolean | Promise<boolean>;
  /** This is called before each run, and is not timed. */
  readonly prepare?: () => void;
}

export interface Timing {
  /** The best time of all, in milliseconds. */
  readonly best: number;
  /** By what fraction the middle round's best was slower than that. If it is small, the best time was no fluke. */
  readonly spread: number;
}

const ROUNDS = 3;
const ROUND_MS = 150;
/** The first sample pays for memory that the system took back during another's turn. */
const LEAST_SAMPLES = 2;
/** A short job is repeated within one sample, since a browser's clock ticks in tenths of a millisecond. */
const SAMPLE_MS = 5;

/** This keeps results alive, so that no work can be optimised away. */
export let lastResult: unknown;

/** The best time of one round, in which each sample runs the contender `repeats` times. */
async function timeRound(contender: Contender, repeats = 1): Promise<number> {
  const { run, prepare } = contender;
  const sample = async (): Promise<void> => {
    for (let count = 0; count < repeats; count++) {
      lastResult = run();
      if (lastResult instanceof Promise) lastResult = await lastResult;
    }
  };
  // Tinybench counts only the time within samples, but preparing one may take far longer than it does.
  const deadline = performance.now() + ROUND_MS;
  const round = new AbortController();
  let samples = 0;
  const endIfDue = (): void => {
    if (++samples >= LEAST_SAMPLES && performance.now() >= deadline) round.abort();
  };
  const bench = new Bench({ time: ROUND_MS, iterations: LEAST_SAMPLES, warmup: false, throws: true });
  bench.add("", sample, { async: true, beforeEach: () => prepare?.(), afterEach: endIfDue, signal: round.signal });
  const [task] = await bench.run();
  if (!task || !("latency" in task.result)) throw new Error("a benchmark did not complete");
  const { min } = task.result.latency;
  const isTooShort = !prepare && min < SAMPLE_MS / 2;
  return isTooShort ? timeRound(contender, repeats * Math.ceil(SAMPLE_MS / Math.max(min, 0.01))) : min / repeats;
}

export async function timeAll(contenders: Record<string, Contender>): Promise<Record<string, Timing>> {
  const entrants = Object.entries(contenders).map(([name, contender]) => ({ name, contender, times: [] as number[] }));
  for (const { name, contender } of entrants) {
    contender.prepare?.();
    const result = await contender.run();
    if (!(await contender.check(result as never))) throw new Error(`${name} gave a wrong result`);
  }
  // They take turns, so that a noisy moment does not fall on one side alone.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { contender, times } of entrants) times.push(await timeRound(contender));
  }
  const timings: Record<string, Timing> = {};
  for (const { name, times } of entrants) {
    times.sort((a, b) => a - b);
    const best = times[0] as number;
    const middle = times[ROUNDS >> 1] as number;
    timings[name] = { best, spread: middle / best - 1 };
  }
  return timings;
}
