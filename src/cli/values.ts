// The numbers and ranges that are typed on the command line. `name` is what a message calls the value.
import { plainForms, show } from "../common/wording.js";

export interface OpenRange<Value> {
  readonly start: Value;
  /** Undefined where the range runs to the end, which depends on the square. */
  readonly end: Value | undefined;
}

function digitsOf(name: string, text: string, pattern = /^\d+$/): bigint {
  const digits = plainForms(text).trim();
  if (pattern.test(digits)) return BigInt(digits);
  throw new RangeError(`${name} must be a whole number in plain digits, such as 5 or 10001, not ${show(text.trim())}`);
}

function exactNumber(name: string, value: bigint): number {
  if (Number.isSafeInteger(Number(value))) return Number(value);
  throw new RangeError(`${name} is far past its limit: ${show(String(value))}`);
}

export function bigNumber(name: string, text: string): bigint {
  return digitsOf(name, text, /^[+-]?\d+$/);
}

export function signedNumber(name: string, text: string): number {
  return exactNumber(name, bigNumber(name, text));
}

export function wholeNumber(name: string, text: string): number {
  return exactNumber(name, digitsOf(name, text));
}

/** Reads `2:7`, `7:` or `:7`. `forms` lists what the flag takes, for a message. */
function openRange<Value>(
  name: string,
  text: string,
  forms: string,
  parse: (name: string, text: string) => Value,
): OpenRange<Value> {
  const [start, end, more] = text.split(":");
  if (end === undefined || more !== undefined) throw new RangeError(`${name} takes ${forms}, not ${show(text)}`);
  return {
    start: parse(`the start of ${name}`, start || "0"),
    end: end ? parse(`the end of ${name}`, end) : undefined,
  };
}

/** Rows or columns, of which a single number means that one alone. */
export function sideRange(name: string, text: string): OpenRange<number> {
  if (text.includes(":")) return openRange(name, text, "A, A:B, A: or :B", wholeNumber);
  const start = wholeNumber(name, text);
  return { start, end: start + 1 };
}

export function byteRange(name: string, text: string): OpenRange<bigint> {
  return openRange(name, text, "A:B, A: or :B", digitsOf);
}

export function fraction(name: string, text: string): [k: number, m: number] {
  const [k, m, more] = text.split("/");
  if (!k || !m || more !== undefined) throw new RangeError(`${name} takes K/M, such as 1/4, not ${show(text)}`);
  return [wholeNumber(`K in ${name}`, k), wholeNumber(`M in ${name}`, m)];
}
