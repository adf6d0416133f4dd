// Times the product beside its rivals, after checking what each of them produces.
import { Bench } from "tinybench";

export interface Runner<Result> {
  readonly run: () => Result | Promise<Result>;
  /** Replaces the race's check, for a runner whose result is of another kind. */
  readonly check?: (result: never) => boolean | Promise<boolean>;
  /** The cells or bytes it handles, if not as many as the product does. */
  readonly units?: number;
  /** Untimed, before each run. */
  readonly prepare?: () => void;
}

export interface Goal {
  /** The product should be at least this many times as fast. */
  readonly faster?: number | undefined;
  /** The product should take at most this many times as long. */
  readonly within?: number | undefined;
}

export interface Race {
  readonly job: string;
  readonly order: number;
  /** What the time is divided by: the square's cells, unless given. */
  readonly units?: number;
  readonly unit?: string;
  readonly check: (result: never) => boolean | Promise<boolean>;
  readonly product: Runner<unknown>;
  readonly rivals: Readonly<Record<string, Runner<unknown> & Goal>>;
}

/** One line of the table. Times are nanoseconds per unit. */
export interface Result extends Goal {
  readonly job: string;
  readonly order: number;
  readonly unit: string;
  readonly time: number;
  readonly rival: string;
  readonly rivalTime: number;
}

const ROUNDS = 3;
const ROUND_MS = 20;
/** A job this long is timed once in a round, and one four times as long in one round only. */
const LONG_MS = 250;
/** Short jobs are repeated within one sample, so that reading the clock does not count. */
const SAMPLE_MS = 0.5;

/** Keeps results alive, so that no work can be optimised away. */
export let lastResult: unknown;

/** The best time of one run, in nanoseconds. */
export async function bestTime({ run, prepare }: Runner<unknown>, milliseconds = ROUND_MS): Promise<number> {
  prepare?.();
  const started = performance.now();
  const first = run();
  const isAsync = first instanceof Promise;
  await first;
  const once = performance.now() - started;
  if (once > LONG_MS) return once * 1e6;

  // The first run is cold, and may take ten times as long as later ones.
  const repeats = prepare || once > SAMPLE_MS ? 1 : Math.min(Math.ceil((10 * SAMPLE_MS) / once), 5000);
  const repeat = (): void => {
    for (let count = 0; count < repeats; count++) lastResult = run();
  };
  const repeatAsync = async (): Promise<void> => {
    for (let count = 0; count < repeats; count++) lastResult = await run();
  };
  const bench = new Bench({ time: milliseconds, iterations: 2, warmup: false, throws: true });
  bench.add("", isAsync ? repeatAsync : repeat, { async: isAsync, beforeEach: () => prepare?.() });
  const result = (await bench.run())[0]?.result;
  if (result?.state !== "completed") throw new Error("a benchmark did not complete");
  return (result.latency.min * 1e6) / repeats;
}

async function runRace(race: Race): Promise<Result[]> {
  const { job, order, units = order * order, unit = "cell" } = race;
  const runners = Object.entries({ product: race.product, ...race.rivals });
  for (const [name, runner] of runners) {
    runner.prepare?.();
    const isRight = await (runner.check ?? race.check)((await runner.run()) as never);
    if (!isRight) throw new Error(`${job}, order ${order}: ${name} gave a wrong result`);
  }
  // In turns, so that a noisy moment does not fall on one side alone.
  const best = new Map<string, number>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, runner] of runners) {
      const [sofar, size] = [best.get(name) ?? Infinity, runner.units ?? units];
      if (round > 0 && sofar * size > 4 * LONG_MS * 1e6) continue;
      best.set(name, Math.min(sofar, (await bestTime(runner)) / size));
    }
  }
  const time = best.get("product") as number;
  return Object.entries(race.rivals).map(([rival, { faster, within }]) => {
    return { job, order, unit, time, rival, rivalTime: best.get(rival) as number, faster, within };
  });
}

export async function* runRaces(races: Iterable<Race> | AsyncIterable<Race>): AsyncGenerator<Result> {
  for await (const race of races) yield* await runRace(race);
}

/** Checks one runner and gives its best time, in nanoseconds. */
export async function checkedTime<Value>(
  name: string,
  run: () => Value | Promise<Value>,
  check: (result: Value) => boolean | Promise<boolean>,
  milliseconds = 5,
): Promise<number> {
  if (!(await check(await run()))) throw new Error(`${name} gave a wrong result`);
  return Math.min(await bestTime({ run }, milliseconds), await bestTime({ run }, milliseconds));
}
