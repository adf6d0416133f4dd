// magic-square verify [FILE] [options]
import { ReadError, type ReadErrorKind } from "../verify/error.js";
import { asJson } from "../verify/report.js";
import { type EachOptions, verifyInBatches, verifyStream } from "../verify/stream.js";
import type { Values } from "./arguments.js";
import { explained, print } from "./io.js";
import { withProgress } from "./progress.js";
import { inOneLine, inWords } from "./reports.js";
import { readFile, readTyped } from "./sources.js";

type Source = AsyncIterable<Uint8Array>;

/** The advice that goes with an error, unless the flag that it names was given. */
const ADVICE: Partial<Record<ReadErrorKind, { flag: string; text: string }>> = {
  "several squares": { flag: "many", text: "for several squares, use --many" },
  "flat squares": { flag: "flat", text: "if each row is a whole square, use --flat" },
};

function withAdvice(error: ReadError, values: Values): Error {
  const advice = ADVICE[error.kind];
  if (!advice || values[advice.flag] || values.flat) return error;
  return new RangeError(`${error.message}; ${advice.text}`);
}

async function verifyOne(source: Source, options: EachOptions, isJson: boolean, isTyped: boolean): Promise<boolean> {
  const inUnits = (cells: number): string => `${Math.round(cells / 1e6)} M cells`;
  const report = await withProgress({ inUnits, isWanted: () => !isTyped }, (advance) =>
    verifyStream(source, { ...options, onProgress: ({ cells, total }) => advance(cells, () => total) }),
  );
  await print(`${isJson ? JSON.stringify(report) : inWords(report, options)}\n`);
  return report.valid;
}

async function verifyMany(source: Source, options: EachOptions, isJson: boolean): Promise<boolean> {
  let squares = 0;
  let valid = 0;
  for await (const reports of verifyInBatches(source, options)) {
    let text = "";
    for (const report of reports) {
      text += `${isJson ? JSON.stringify(asJson(report)) : inOneLine(report)}\n`;
      if (report.valid) valid++;
    }
    squares += reports.length;
    await print(text);
  }
  if (!isJson) await print(`Valid squares: ${valid} of ${squares}\n`);
  return valid === squares;
}

/** Returns the exit status. */
export async function verifyCommand(options: EachOptions, values: Values, name: string | undefined): Promise<number> {
  if (values.many && values.flat) throw new RangeError("give --many or --flat, not both");
  if (values.details && !values.json) throw new RangeError("--details goes with --json");
  const file = name === "-" ? undefined : name;
  const isTyped = file === undefined && process.stdin.isTTY;
  const isJson = Boolean(values.json);
  let source: Source;
  if (file !== undefined) source = readFile(file);
  else source = isTyped ? readTyped() : process.stdin;
  try {
    const isValid =
      values.many || values.flat
        ? await verifyMany(source, options, isJson)
        : await verifyOne(source, options, isJson, isTyped);
    return isValid ? 0 : 1;
  } catch (error) {
    throw error instanceof ReadError ? withAdvice(error, values) : explained(`read ${file ?? "standard input"}`, error);
  }
}
