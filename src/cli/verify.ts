// magic-square verify [FILE...] [options]
import { counted } from "../common/wording.js";
import { ReadError } from "../verify/error.js";
import type { Report } from "../verify/report.js";
import { type EachOptions, verifyInBatches, verifyStream } from "../verify/stream.js";
import type { Values } from "./arguments.js";
import { explained, FAILURE, isForbidden, isSystemError, print, printError } from "./io.js";
import { withProgress } from "./progress.js";
import { inJson, inOneLine, inWords } from "./reports.js";
import { readFile, readTyped } from "./sources.js";

const STANDARD_INPUT = "-";

/** What the command line asks for. */
interface Job {
  readonly options: EachOptions;
  readonly isJson: boolean;
  /** Whether a file may hold more than one square. */
  readonly isMany: boolean;
  /** Whether there is more than one file, so that each line must name its own. */
  readonly namesFiles: boolean;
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

/** Why a file cannot be read. Any other error, such as a bad option or a full disk, is thrown on to end the command. */
function refusalOf(file: string, error: unknown, job: Job): unknown {
  const action = `read ${file === STANDARD_INPUT ? "standard input" : file}`;
  if (isSystemError(error)) return explained(action, error);
  if (isForbidden(error)) return `cannot ${action}: ${error.message}`;
  if (!(error instanceof ReadError)) throw error;
  const advice = adviceOn(error, job);
  const reason = advice ? `${error.message}; ${advice}` : error.message;
  return job.namesFiles ? `${file}: ${reason}` : reason;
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

function worded(report: Report, file: string, { options, isJson, isMany, namesFiles }: Job): string {
  const name = namesFiles ? file : undefined;
  if (isJson) return inJson(report, name);
  return isMany || namesFiles ? inOneLine(report, name) : inWords(report, options);
}

async function verifyFile(file: string, job: Job, tally: Tally): Promise<void> {
  try {
    for await (const reports of await reportsOn(file, job)) {
      let text = "";
      for (const report of reports) {
        text += `${worded(report, file, job)}\n`;
        if (report.valid) tally.valid++;
      }
      tally.squares += reports.length;
      await print(text);
    }
  } catch (error) {
    await printError(refusalOf(file, error, job));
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
  const job: Job = { options, isJson: Boolean(values.json), isMany, namesFiles: files.length > 1 };
  const tally: Tally = { squares: 0, valid: 0, unreadFiles: 0 };
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) await verifyFile(file, job, tally);
  const isAllRead = tally.unreadFiles === 0;
  const endsInCount = !job.isJson && (job.namesFiles || (isMany && isAllRead));
  if (endsInCount) await print(`${summary(tally)}\n`);
  if (!isAllRead) return FAILURE;
  return tally.valid === tally.squares ? 0 : 1;
}
