// Values as messages show them, and as people type them.

const QUOTE_LENGTH = 40;

/** Escapes control, invisible and direction-changing characters, so that a message stays one honest line. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** As much of a user's text as a message quotes. */
export function excerpt(text: string): string {
  return `${escapeControls(text.slice(0, QUOTE_LENGTH))}${text.length > QUOTE_LENGTH ? "…" : ""}`;
}

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (typeof value === "string") return `"${excerpt(value)}"`;
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (Object(value) === value) return `a value of type ${typeName(value)}`;
  return String(value);
}

/** The built-in kind of a value, such as "Int32Array". Unlike instanceof, this is right across frames and realms. */
export function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** 1234567 as "1,234,567". */
export function grouped(count: number | bigint): string {
  return count.toLocaleString("en-US");
}

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Words such as "npy, raw or mat". */
export function eitherOf(names: readonly string[]): string {
  return names.join(", ").replace(/, (?!.*,)/, " or ");
}

/** Makes full-width characters and the typographic minus plain. Normalising all the text would read 2² as 22. */
export function plainForms(text: string): string {
  return text.replace(/[\uff01-\uff5e]+/g, (wide) => wide.normalize("NFKC")).replaceAll("\u2212", "-");
}

const BYTE_UNITS = ["bytes", "kB", "MB", "GB", "TB", "PB", "EB"];

/** 1234567 as "1.23 MB". */
export function inBytes(bytes: number | bigint): string {
  const rounded = Number(Number(bytes).toPrecision(3));
  const power = Math.floor((String(Math.round(rounded)).length - 1) / 3);
  const amount = power === 0 ? Math.round(rounded) : Number((rounded / 1000 ** power).toPrecision(3));
  return `${amount} ${BYTE_UNITS[power]}`;
}

export function duration(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
