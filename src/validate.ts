// Argument checks. A wrong type is a TypeError, a wrong value a RangeError; both name the value and what would work.

const QUOTE_LENGTH = 40;

/** Escapes control, invisible and direction-changing characters, so that a message stays one honest line. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    return `"${escapeControls(value.slice(0, QUOTE_LENGTH))}${value.length > QUOTE_LENGTH ? "…" : ""}"`;
  }
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (Object(value) === value) return `a value of type ${typeName(value)}`;
  return String(value);
}

/** The built-in kind of a value, such as "Int32Array"; unlike instanceof, right across frames and realms. */
export function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** 1234567 as "1,234,567". */
export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function integer(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && value >= least && value <= most && Number.isInteger(value)) return value;
  const message = `${name} must be a whole number from ${grouped(least)} to ${grouped(most)}, not ${show(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}

export function oneOf<Name extends string>(name: string, value: unknown, choices: readonly Name[]): Name {
  if (choices.includes(value as Name)) return value as Name;
  const message = `${name} must be one of ${choices.join(", ")}; not ${show(value)}`;
  throw typeof value === "string" ? new RangeError(message) : new TypeError(message);
}

export function pair(name: string, value: unknown, shape: string): readonly [unknown, unknown] {
  if (Array.isArray(value) && value.length === 2) return [value[0], value[1]];
  throw new TypeError(`${name} must be ${shape}, not ${show(value)}`);
}

export function optionalFunction<Callback>(name: string, value: Callback | undefined): Callback | undefined {
  if (value === undefined || typeof value === "function") return value;
  throw new TypeError(`${name} must be a function, not ${show(value)}`);
}

export function knownOptions<Options extends object>(options: Options, names: readonly string[]): Options {
  if (typeName(options) !== "Object") {
    throw new TypeError(`options must be an object with any of ${names.join(", ")}; not ${show(options)}`);
  }
  for (const name in options) {
    if (!names.includes(name)) throw new TypeError(`unknown option ${show(name)}: the options are ${names.join(", ")}`);
  }
  return options;
}
