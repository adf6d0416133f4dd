// What a format is: one record, whose `layOut` describes the output as a list of sections.
import type { Area } from "../region.js";
import type { Scratch } from "../wasm/scratch.js";

/** @internal A sequence of items of one kind, such as cells or bytes. Any stretch of them can be written by itself. */
export interface Section {
  readonly items: number;
  /** Given if the items are this area's cells, in reading order. */
  readonly area?: Area;
  /** The most that an item takes, with its share of what stands around a row. */
  readonly itemBytes: number;
  /** How many bytes the items [from, to) take. */
  size(from: number, to: number): bigint;
  /** The bytes of the items [from, to). They may be a view of the scratch memory. */
  encode(from: number, to: number, scratch: Scratch): Uint8Array<ArrayBuffer>;
}

/** An option that only some formats take. It is also a flag of the command. */
export interface OptionRow {
  readonly type: "number" | "string" | "boolean";
  readonly about: string;
  /** Throws for a value that is wrong for any square. */
  check?(value: unknown): void;
}

export interface FormatRow<Options = object> {
  readonly about: string;
  /** A file with one of these extensions gets the format by default. The first is the usual one. */
  readonly extensions?: readonly string[];
  readonly mediaType: string;
  readonly isBinary?: boolean;
  readonly options?: Record<keyof Options, OptionRow>;
  /** @internal Checks the options against the square, and computes as little as it can. */
  layOut(region: Area, options: Options): Section[];
}

/** @internal A section whose items are all of one size. */
export function evenSection(items: number, itemBytes: number, encode: Section["encode"]): Section {
  return { items, itemBytes, encode, size: (from, to) => BigInt(to - from) * BigInt(itemBytes) };
}

/** @internal Text that is written `times` times over, however many that is. Each character is one byte. */
export function repeated(text: string, times = 1): Section {
  if (/[^\0-\xff]/.test(text)) throw new Error(`a format's text must be Latin-1, unlike ${text}`);
  function encode(from: number, to: number): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array((to - from) * text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    for (let done = text.length; done < bytes.length; done *= 2) bytes.copyWithin(done, 0, done);
    return bytes;
  }
  return evenSection(times, text.length, encode);
}

/** @internal Bytes that have been made already. */
export function readyMade(bytes: Uint8Array<ArrayBuffer>): Section {
  return evenSection(bytes.length, 1, (from, to) => bytes.subarray(from, to));
}
