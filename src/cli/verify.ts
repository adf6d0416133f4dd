// magic-square verify [FILE] [options]
import { ReadError } from "../verify/error.js";
import { asJson } from "../verify/report.js";
import { type EachOptions, verifyInBatches, verifyStream } from "../verify/stream.js";
import type { Values } from "./arguments.js";
import { explained, print } from "./io.js";
import { withProgress } from "./progress.js";
import { inOneLine, inWords } from "./reports.js";
import { readFile, readTyped } from "./sources.js";

type Source = AsyncIterable<Uint8Array>;

/** What the command adds to an error. It never advises a flag that was given. */
function adviceOn({ kind }: ReadError, { many, flat }: Values): string | undefined {
  if (kind === "several squares" && !many && !flat) return "for several squares, use --many";
  if (kind === "flat squares" && !flat) return "if each row is a whole square, use --flat";
  if (kind === "labels") return "if its first column is labels, put a header above the rows";
  return undefined;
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
    const advice = error instanceof ReadError && adviceOn(error, values);
    throw advice ? new RangeError(`${error.message}; ${advice}`) : explained(`read ${file ?? "standard input"}`, error);
  }
}
