// magic-square verify [FILE...] [options]
import { counted } from "../common/wording.js";
import { ReadError } from "../verify/error.js";
import type { Report } from "../verify/report.js";
import { type EachOptions, verifyInBatches, verifyStream } from "../verify/stream.js";
import type { Values } from "./arguments.js";
import { causeOf, explained, FAILURE, isForbidden, isSystemError, print, printError } from "./io.js";
import { withProgress } from "./progress.js";
import { inJsonOf, inOneLine, inWords, refusalInJson } from "./reports.js";
import { readFile, readTyped } from "./sources.js";

const STANDARD_INPUT = "-";

/** What the command line asks for. */
interface Job {
  readonly options: EachOptions;
  readonly isJson: boolean;
  /** Whether a file may hold more than one square. */
  readonly isMany: boolean;
  /** Whether there is more than one file, so that each line of words must name its own. */
  readonly hasSeveralFiles: boolean;
  /** Whether any file is named. Then JSON has one shape, however many files a pattern happens to match. */
  readonly hasNamedFiles: boolean;
}

/** Why a file cannot be read. */
interface Refusal {
  /** For standard error. */
  readonly complaint: unknown;
  /** For a line of JSON. */
  readonly fields: object;
}

interface Tally {
  squares: number;
  valid: number;
  unreadFiles: number;
}

/** What the command adds to an error. It never advises a flag that was given. */
function adviceOn({ kind }: ReadError, { isMany, options }: Job): string | undefined {
  if (kind === "several squares" && !isMany) return "for several squares, use --many";
  if (kind === "flat squares" && !options.flat) return "if each row is a whole square, use --flat";
  if (kind === "labels") return "if its first column is labels, put a header above the rows";
  return undefined;
}

/** An error that is not the file's, such as a bad option or a full disk, is thrown on to end the command. */
function refusalOf(file: string, error: Error, job: Job): Refusal {
  const action = `read ${file === STANDARD_INPUT ? "standard input" : file}`;
  if (isSystemError(error)) return { complaint: explained(action, error), fields: causeOf(error) };
  if (isForbidden(error)) return { complaint: `cannot ${action}: ${error.message}`, fields: causeOf(error) };
  if (!(error instanceof ReadError)) throw error;
  const advice = adviceOn(error, job);
  const words = advice ? `${error.message}; ${advice}` : error.message;
  const { kind, line, row, column, reason } = error;
  return { complaint: job.hasSeveralFiles ? `${file}: ${words}` : words, fields: { kind, line, row, column, reason } };
}

/** A file's reports, in the batches in which they are printed. */
async function reportsOn(file: string, { options, isMany }: Job): Promise<AsyncIterable<Report[]> | Report[][]> {
  const isTyped = file === STANDARD_INPUT && process.stdin.isTTY;
  let source: AsyncIterable<Uint8Array>;
  if (file !== STANDARD_INPUT) source = readFile(file);
  else source = isTyped ? readTyped() : process.stdin;
  if (isMany) return verifyInBatches(source, options);
  const inUnits = (cells: number): string => `${Math.round(cells / 1e6)} M cells`;
  const report = await withProgress({ inUnits, isWanted: () => !isTyped }, (advance) =>
    verifyStream(source, { ...options, onProgress: ({ cells, total }) => advance(cells, () => total) }),
  );
  return [[report]];
}

function wordingFor(file: string, job: Job): (report: Report) => string {
  if (job.isJson) return inJsonOf(job.hasNamedFiles ? file : undefined);
  if (job.hasSeveralFiles) return (report) => inOneLine(report, file);
  return job.isMany ? inOneLine : (report) => inWords(report, job.options);
}

async function verifyFile(file: string, job: Job, tally: Tally): Promise<void> {
  const worded = wordingFor(file, job);
  try {
    for await (const reports of await reportsOn(file, job)) {
      let text = "";
      for (const report of reports) {
        text += `${worded(report)}\n`;
        if (report.valid) tally.valid++;
      }
      tally.squares += reports.length;
      await print(text);
    }
  } catch (error) {
    const { complaint, fields } = refusalOf(file, error as Error, job);
    await printError(complaint);
    if (job.isJson && job.hasNamedFiles) await print(`${refusalInJson(fields, file)}\n`);
    tally.unreadFiles++;
  }
}

function summary({ squares, valid, unreadFiles }: Tally): string {
  const count = `Valid squares: ${valid} of ${squares}`;
  return unreadFiles > 0 ? `${count}; ${counted(unreadFiles, "file")} could not be read` : count;
}

/** Returns the exit status. */
export async function verifyCommand(options: EachOptions, values: Values, files: string[]): Promise<number> {
  if (values.many && values.flat) throw new RangeError("give --many or --flat, not both");
  if (values.details && !values.json) throw new RangeError("--details goes with --json");
  const isMany = Boolean(values.many || values.flat);
  const job: Job = {
    options,
    isJson: Boolean(values.json),
    isMany,
    hasSeveralFiles: files.length > 1,
    hasNamedFiles: files.length > 0,
  };
  const tally: Tally = { squares: 0, valid: 0, unreadFiles: 0 };
  for (const file of job.hasNamedFiles ? files : [STANDARD_INPUT]) await verifyFile(file, job, tally);
  const isAllRead = tally.unreadFiles === 0;
  const endsInCount = !job.isJson && (job.hasSeveralFiles || (isMany && isAllRead));
  if (endsInCount) await print(`${summary(tally)}\n`);
  if (!isAllRead) return FAILURE;
  return tally.valid === tally.squares ? 0 : 1;
}
