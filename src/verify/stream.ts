// Verifies a file's bytes as they arrive.
import { optionalBoolean, optionalFunction, optionalSignal } from "../common/checks.js";
import type { OnProgress } from "../common/progress.js";
import { takingTurns } from "../common/turns.js";
import { Checker } from "./checker.js";
import { Chunks, type Source } from "./chunks.js";
import { readerFor, START_BYTES } from "./file-kind.js";
import { type CheckOptions, checkOptions, type Mode, type Settings } from "./options.js";
import { type Report, withToJson } from "./report.js";
import { SLICE_BYTES } from "./text/segments.js";
import { Verdicts } from "./verdicts.js";

export interface StreamOptions extends CheckOptions {
  /** Aborting it stops the check, cancels any source but a server's request, and rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
}

export interface VerifyOptions extends StreamOptions {
  /** Called after each chunk, once the order is known. */
  readonly onProgress?: OnProgress | undefined;
}

export interface EachOptions extends StreamOptions {
  /** Each row is a whole square, in reading order. */
  readonly flat?: boolean | undefined;
}

// A check that waits for input holds a wasm memory, and some browsers allow only about a hundred.
// So when many run at once, a small file is gathered first and then checked in one go.
const MANY_CHECKS = 8;
const SMALL_FILE_BYTES = 2 ** 20;
let checksRunning = 0;

/** Reads a file into `verdicts`. It pauses, by yielding, wherever there may be reports to take from there. */
async function* read(
  source: Source,
  settings: Settings,
  mode: Mode,
  verdicts: Verdicts,
  signal: AbortSignal | undefined,
  onProgress?: OnProgress,
): AsyncGenerator<void> {
  const chunks = new Chunks(source, signal);
  const turnIfDue = takingTurns();
  // Small slices give few reports at once, and those are cheap to collect as garbage.
  const sliceBytes = mode === "one" ? SLICE_BYTES : SLICE_BYTES / 8;
  let checker: Checker | undefined;
  checksRunning++;
  try {
    let chunk = await chunks.gather(() => (checksRunning < MANY_CHECKS ? START_BYTES : SMALL_FILE_BYTES));
    checker = Checker.take(settings);
    const reader = readerFor(chunk, checker, mode, verdicts);
    while (true) {
      for (let at = 0; at < chunk.length; at += sliceBytes) {
        reader.write(chunk.subarray(at, at + sliceBytes));
        if (chunks.hasEnded) continue;
        if (mode !== "one") yield;
        const turn = turnIfDue();
        if (turn) await turn;
        signal?.throwIfAborted();
      }
      if (chunks.hasEnded) reader.end();
      const { order, rowsAdded } = checker;
      if (order > 0) onProgress?.({ cells: rowsAdded * order, total: order * order });
      if (chunks.hasEnded) return;
      chunk = await chunks.next();
    }
  } finally {
    checksRunning--;
    checker?.release();
    await chunks.close();
  }
}

/** Judges a file of text or npy, as this package writes it or as people save and type it. */
export async function verifyStream(bytes: Source, options: VerifyOptions = {}): Promise<Report> {
  const settings = checkOptions(options, "signal", "onProgress");
  const signal = optionalSignal(options.signal);
  const onProgress = optionalFunction("onProgress", options.onProgress);
  const verdicts = new Verdicts();
  await read(bytes, settings, "one", verdicts, signal, onProgress).next(); // With one square it never pauses.
  return withToJson(verdicts.last as Report);
}

/** @internal `verifyEach` without the cost of a promise and a `toJSON` for each square. */
export async function* verifyInBatches(bytes: Source, options: EachOptions): AsyncGenerator<Report[]> {
  const settings = checkOptions(options, "signal", "flat");
  const signal = optionalSignal(options.signal);
  const mode = optionalBoolean("flat", options.flat) ? "flat" : "many";
  const verdicts = new Verdicts();
  let failure: { error: unknown } | undefined;
  try {
    for await (const _pause of read(bytes, settings, mode, verdicts, signal)) yield verdicts.take(false);
  } catch (error) {
    failure = { error };
  }
  // The squares before an error keep their verdicts.
  yield verdicts.take(true);
  if (failure) throw failure.error;
}

/** Judges each of the squares in a file, which may be of any orders. Each report has its `line`. */
export async function* verifyEach(bytes: Source, options: EachOptions = {}): AsyncGenerator<Report, void, undefined> {
  for await (const reports of verifyInBatches(bytes, options)) {
    for (const report of reports) {
      options.signal?.throwIfAborted();
      yield withToJson(report);
    }
  }
}
