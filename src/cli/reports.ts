// A report as the command prints it.

import { escapeControls } from "../common/wording.js";
import { numbersOf } from "../numbers.js";
import { describeCorrection, describeNumbers, PLAIN_STYLE } from "../verify/fault-wording.js";
import type { CheckOptions } from "../verify/options.js";
import { propertiesOf, uncheckedOf } from "../verify/properties.js";
import { asJson, type Report } from "../verify/report.js";

function headline({ valid, magic, semimagic, order }: Report, options: CheckOptions): string {
  if (valid) return "Valid: this is a magic square.";
  if (!semimagic) return "Not valid: the sums differ.";
  if (!magic) return "Not valid: the rows and columns agree, but the diagonals do not.";
  if (options.anyNumbers) return "Not valid: the sums agree, but a number repeats.";
  const numbers = describeNumbers(numbersOf(order, options), PLAIN_STYLE);
  const advice = "for others, use --start and --step, --sum, or --any-numbers";
  return `Not valid: the sums agree, but the cells are not ${numbers} (${advice}).`;
}

export function inWords(report: Report, options: CheckOptions): string {
  const names = propertiesOf(report, options.anyNumbers);
  const unchecked = uncheckedOf(report);
  const lines = [
    headline(report, options),
    `Order: ${report.order}`,
    `Sum: ${report.sum ?? "none, the rows differ"}`,
    `Properties: ${names.join(", ") || "none"}`,
  ];
  if (unchecked.length > 0) lines.push(`Not checked at this order: ${unchecked.join(", ")}`);
  if (!report.valid) lines.push("First problems (rows and columns count from 0):");
  for (const problem of report.problems) lines.push(`  ${problem}`);
  if (report.correction) lines.push(`One change would mend it: ${describeCorrection(report.correction, PLAIN_STYLE)}.`);
  for (const note of report.notes) lines.push(`Note: ${note}`);
  return lines.join("\n");
}

/** Such as `b.txt`, `7` or `b.txt:7`. */
function placeOf(line: number | undefined, file: string | undefined): string {
  const name = file === undefined ? undefined : escapeControls(file);
  if (line === undefined) return name ?? "";
  // V8 caches the strings of plain numbers, which for a million lines would hold on to 25 MB.
  const number = String(BigInt(line));
  return name === undefined ? number : `${name}:${number}`;
}

/** For one square among many. `file` is given where there are several files. */
export function inOneLine({ line, valid, order, problems, correction, notes }: Report, file?: string): string {
  let text = `${placeOf(line, file)}: ${valid ? "valid" : "not valid"}, order ${order}`;
  if (!valid) text += `: ${correction ? describeCorrection(correction, PLAIN_STYLE) : problems[0]}`;
  return notes.length > 0 ? `${text} (${notes.join("; ")})` : text;
}

/** JSON leaves these as they are, though a terminal obeys some and other readers break a line at them. */
const UNESCAPED_CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function safeJson(value: unknown): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(UNESCAPED_CONTROLS, escaped);
}

/** Words a file's reports. There may be millions, so its name is escaped only once. Their own text holds no controls. */
export function inJsonOf(file: string | undefined): (report: Report) => string {
  const opening = file === undefined ? "{" : `{"file":${safeJson(file)},`;
  return (report) => opening + JSON.stringify(asJson(report)).slice(1);
}

/** What stands for the report of a file that cannot be read. */
export function refusalInJson(error: object, file: string): string {
  return safeJson({ file, valid: false, error });
}
