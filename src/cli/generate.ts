// magic-square [ORDER] [options]
import { fstatSync } from "node:fs";
import { inBytes } from "../common/wording.js";
import { checkJob, type Job, writeSquare } from "../node/write/index.js";
import type { Output } from "../output/options.js";
import { checkSquareOptions, MAX_ORDER, type SquareOptions } from "../plan.js";
import { checkSide } from "../region.js";
import { type MagicSquare, magicSquare } from "../square.js";
import { optionsOf, type Values } from "./arguments.js";
import { askOrder } from "./ask.js";
import { OUTPUT_FLAGS, SQUARE_FLAGS } from "./flags.js";
import { explained, hasReaderLeft, isFile, print, STDERR, STDOUT } from "./io.js";
import { withProgress } from "./progress.js";
import { abortOnSignals } from "./signals.js";
import { type OpenRange, wholeNumber } from "./values.js";

/** An output as the flags give it, in which a range such as `7:` has no end yet. */
interface OpenOutput extends Omit<Output, "rows" | "columns" | "bytes"> {
  readonly rows?: OpenRange<number>;
  readonly columns?: OpenRange<number>;
  readonly bytes?: OpenRange<bigint>;
}

/**
 * Gives each open range its end: the square's order, or its length in bytes. The flags are also checked before the order
 * is known, and then the ends are ones that no check can object to.
 */
function withEnds({ rows, columns, bytes, ...rest }: OpenOutput, square?: MagicSquare): Output {
  const order = square?.order ?? MAX_ORDER;
  const region: Output = {
    ...rest,
    rows: rows && [rows.start, rows.end ?? order],
    columns: columns && [columns.start, columns.end ?? order],
  };
  if (!bytes) return region;
  return { ...region, bytes: [bytes.start, bytes.end ?? square?.byteLength(region) ?? bytes.start] };
}

function drawsSeed({ variant, seed }: SquareOptions): boolean {
  return variant === "random" && seed === undefined;
}

/** Refuses whatever is wrong at any order, so that this is said before an order is waited for. */
function checkEarly(options: SquareOptions, output: Output, file: string | undefined, inPlace: boolean): Job {
  checkSquareOptions(options);
  const job = checkJob(file ?? STDOUT, { ...output, inPlace });
  const piece = (["part", "bytes", "rows", "columns"] as const).find((name) => output[name]);
  if (piece && drawsSeed(options)) {
    throw new RangeError(`--${piece} of a random square needs --seed, or each run would draw another`);
  }
  return job;
}

/** Whether the square goes to the terminal that a progress bar would be drawn on. */
function goesToStandardError({ target }: Job): boolean {
  const destination = target ? target.old : fstatSync(STDOUT);
  return target?.path === "/dev/tty" || destination?.rdev === fstatSync(STDERR).rdev;
}

function goesToFile({ target }: Job): boolean {
  if (!target) return isFile(STDOUT);
  return target.old?.isFile() ?? target.isFile; // A path such as /dev/stdout may lead to a file too.
}

async function generate(values: Values, orderText: string | undefined, file: string | undefined): Promise<void> {
  const options = optionsOf<SquareOptions>(SQUARE_FLAGS, values);
  const openOutput = optionsOf<OpenOutput>(OUTPUT_FLAGS, values);
  const inPlace = Boolean(values["in-place"]);
  const outputAtAnyOrder = withEnds(openOutput);
  const job = checkEarly(options, outputAtAnyOrder, file, inPlace);
  if (orderText === undefined) {
    checkSide("rows", outputAtAnyOrder.rows, MAX_ORDER);
    checkSide("columns", outputAtAnyOrder.columns, MAX_ORDER);
  }

  const square = magicSquare(wholeNumber("order", orderText ?? (await askOrder())), options);
  const output = withEnds({ ...openOutput, format: job.output.format }, square);
  if (values.size) return print(`${square.byteLength(output)}\n`);
  if (drawsSeed(options)) await print(`seed ${square.seed}\n`, STDERR);

  // Signals are caught only with a file to tidy up, since a handler could not run while a write to a pipe blocks.
  const hasTemporaryFile = job.target?.isFile && !inPlace;
  const signal = hasTemporaryFile ? abortOnSignals() : undefined;
  const totalBytes = (): number => Number(square.byteLength(output));
  await withProgress({ inUnits: inBytes, isWanted: () => !goesToStandardError(job) }, (advance) =>
    writeSquare(square, file ?? STDOUT, {
      ...output,
      inPlace,
      signal,
      onProgress: ({ bytes }) => advance(bytes, totalBytes),
    }),
  ).catch((error) => {
    if (goesToFile(job) || !hasReaderLeft(error)) throw error;
  });
}

/** Returns the exit status. */
export async function generateCommand(values: Values, orderText: string | undefined): Promise<number> {
  const file = values.output === "-" ? undefined : (values.output as string | undefined);
  try {
    await generate(values, orderText, file);
  } catch (error) {
    throw explained(`write ${file ?? "the output"}`, error);
  }
  return 0;
}
