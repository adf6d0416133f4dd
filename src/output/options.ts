// What an output can be asked for, and the checks that need no square.
import { bigInteger, integer, knownOptions, oneOf, pair } from "../common/checks.js";
import { eitherOf, grouped, show } from "../common/wording.js";
import { FORMAT_OPTIONS, type Format, type FormatOptions, formats } from "../formats/index.js";
import { REGION_OPTIONS, type Region } from "../region.js";

export interface Output extends Region, FormatOptions {
  /** `csv` by default. */
  readonly format?: Format | undefined;
  /** Only part k of m, counted from 1. The parts, joined in order, are the whole output. Not for `svg`. */
  readonly part?: readonly [k: number, m: number] | undefined;
  /** Only these bytes of the output, the end left out. */
  readonly bytes?: readonly [start: number | bigint, end: number | bigint] | undefined;
}

export const OUTPUT_OPTIONS = ["format", ...FORMAT_OPTIONS.map(({ name }) => name), "part", "bytes", ...REGION_OPTIONS];

interface Checked {
  readonly format: Format;
  readonly part: [k: number, m: number] | undefined;
  readonly range: [start: bigint, end: bigint] | undefined;
}

function checkPart(part: unknown): Checked["part"] {
  const [k, m] = pair("part", part, "[k, m]");
  const parts = integer("the number of parts", m, 1, Number.MAX_SAFE_INTEGER);
  return [integer("the part", k, 1, parts), parts];
}

function checkRange(bytes: unknown): Checked["range"] {
  const [first, second] = pair("bytes", bytes, "[start, end]");
  const start = bigInteger("the start of bytes", first);
  const end = bigInteger("the end of bytes", second);
  if (start >= 0 && start <= end) return [start, end];
  throw new RangeError(`bytes must start from 0 to their end, ${grouped(end)}; not at ${grouped(start)}`);
}

/** @internal */
export function checkOutput(output: Output): Checked {
  const { format = "csv", part, bytes } = knownOptions(output, OUTPUT_OPTIONS);
  oneOf("format", format, formats);
  for (const { name, type, takers, check } of FORMAT_OPTIONS) {
    const value = output[name as keyof Output];
    if (value === undefined) continue;
    if (typeof value !== type) throw new TypeError(`${name} must be a ${type}, not ${show(value)}`);
    if (!takers.includes(format)) throw new RangeError(`${name} goes with format ${eitherOf(takers)}, not ${format}`);
    check?.(value);
  }
  if (part !== undefined && bytes !== undefined) throw new RangeError("give part or bytes, not both");
  return {
    format,
    part: part === undefined ? undefined : checkPart(part),
    range: bytes === undefined ? undefined : checkRange(bytes),
  };
}
