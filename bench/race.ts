// What a job is, and what comes of running it.
import { type MagicSquare, magicSquare, ReadError, type SquareOptions } from "magic-square-wasm";
import { type Contender, type Timing, timeAll } from "./timing.js";

export interface Race {
  /** How many bytes one run writes or reads. */
  readonly bytes?: number;
  readonly ours: Contender;
  /** The same work in plain TypeScript, or the reason why there is none. */
  readonly typescript: Contender | string;
  /** Something that moves as many bytes and computes nothing. */
  readonly limit?: Contender & { readonly name: string };
}

export interface Job {
  readonly name: string;
  /** The order at which it runs, unless others are asked for. */
  readonly order: number;
  readonly options?: SquareOptions;
  /** The peers in peers/index.ts that do the same work, each with its own name for that work. */
  readonly peers?: Record<string, string>;
  readonly setUp: (square: MagicSquare) => Race | Promise<Race>;
}

/** Times are the best of all runs, in milliseconds. */
export interface Timed {
  readonly job: string;
  readonly order: number;
  readonly bytes: number | undefined;
  readonly time: number;
  readonly typescript: number | undefined;
  /** Why there is no TypeScript time, if there is none. */
  readonly noBaseline: string | undefined;
  /** The limit's time, under its name. */
  readonly limit: Record<string, number>;
  /** The larger of the spreads of our time and the baseline's. */
  readonly spread: number;
  /** Why the figures cannot be trusted, if they cannot. */
  readonly doubt?: string | undefined;
  /** The peers' times, under their names and versions. */
  readonly peers?: Record<string, number>;
  readonly missingPeers?: string[];
}

export interface Skipped {
  readonly job: string;
  readonly order: number;
  /** Why the job cannot take this order. */
  readonly skipped: string;
}

export type Result = Timed | Skipped;

/** The generating baselines make one kind of square. */
export function ifPlainLuoshu({ variant, transform }: MagicSquare, baseline: Contender): Contender | string {
  return variant === "luoshu" && transform === "none" ? baseline : "it makes only luoshu, at odd orders and unturned";
}

async function timeJob(job: Job, order: number, options: SquareOptions): Promise<Timed> {
  const { bytes, ours, typescript, limit } = await job.setUp(magicSquare(order, { ...options, ...job.options }));
  const contenders: Record<string, Contender> = { ours };
  if (typeof typescript !== "string") contenders.typescript = typescript;
  if (limit) contenders[limit.name] = limit;
  const timings = await timeAll(contenders);
  const ourTiming = timings.ours as Timing;
  return {
    job: job.name,
    order,
    bytes,
    time: ourTiming.best,
    typescript: timings.typescript?.best,
    noBaseline: typeof typescript === "string" ? typescript : undefined,
    limit: limit ? { [limit.name]: (timings[limit.name] as Timing).best } : {},
    spread: Math.max(ourTiming.spread, timings.typescript?.spread ?? 0),
  };
}

export async function race(job: Job, order: number, options: SquareOptions): Promise<Result> {
  try {
    return await timeJob(job, order, options);
  } catch (error) {
    // The library and the engine both refuse what is past a limit with a RangeError. A wrong result is another error.
    if (!(error instanceof RangeError) || error instanceof ReadError) throw error;
    const [reason = ""] = error.message.split(": ");
    return { job: job.name, order, skipped: reason };
  }
}
