// The progress bar of a job that lasts over a second. A shorter job does not even load it.
import type { SingleBar } from "cli-progress";
import { duration } from "../common/wording.js";

const DELAY_MS = 1000;
const UPDATE_MS = 100;

/** Tells how much is done. `total` may be slow, so it is called once, and only if a bar is shown. */
export type Advance = (done: number, total: () => number) => void;

interface Display {
  /** Words an amount of work. */
  readonly inUnits: (count: number) => string;
  readonly isWanted: () => boolean;
}

interface Bar {
  readonly bar: SingleBar;
  readonly total: number;
}

/** The job goes on if its terminal is closed. */
function goOn(): void {}

async function newBar({ isWanted }: Display, total: () => number): Promise<Bar | undefined> {
  if (!process.stderr.isTTY || !isWanted()) return undefined;
  process.stderr.off("error", goOn).on("error", goOn); // One listener serves the bars of any number of files.
  const { default: library } = await import("cli-progress");
  const bar = new library.SingleBar({
    format: "[{bar}] {percentage}%  {amount} of {whole}  {rate}/s  {left} left",
    barsize: 20,
    clearOnComplete: true,
    linewrap: true, // Otherwise it changes a mode of the terminal, which Ctrl-C would leave changed.
  });
  return { bar, total: total() };
}

function draw({ bar, total }: Bar, { inUnits }: Display, done: number, seconds: number): void {
  const rate = done / seconds;
  const figures = {
    amount: inUnits(done),
    whole: inUnits(total),
    rate: inUnits(rate),
    left: duration((total - done) / rate),
  };
  if (bar.isActive) bar.update(done, figures);
  else bar.start(total, done, figures);
}

export async function withProgress<Result>(
  display: Display,
  job: (advance: Advance) => Promise<Result>,
): Promise<Result> {
  const started = Date.now();
  let due = started + DELAY_MS;
  let loading: Promise<Bar | undefined> | undefined;
  const advance: Advance = (done, total) => {
    const now = Date.now();
    if (now < due || done === 0) return;
    due = now + UPDATE_MS;
    loading ??= newBar(display, total);
    void loading.then((bar) => bar && draw(bar, display, done, (now - started) / 1000));
  };
  try {
    return await job(advance);
  } finally {
    const shown = await loading;
    shown?.bar.stop();
  }
}
