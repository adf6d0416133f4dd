// The table of formats.
import { namesOf, oneOf } from "../common/checks.js";
import { show } from "../common/wording.js";
import { type AlignedOptions, aligned } from "./aligned.js";
import type { BinaryOptions } from "./binary.js";
import { csv, space, tsv } from "./delimited.js";
import type { FormatRow, OptionRow } from "./format.js";
import { json } from "./json.js";
import { markdown } from "./markdown.js";
import { mat } from "./mat.js";
import { npy } from "./npy.js";
import { raw } from "./raw.js";
import { type SvgOptions, svg } from "./svg.js";

export const FORMATS = { csv, tsv, space, aligned, json, npy, svg, markdown, raw, mat };

/** The options that only some formats take. */
export interface FormatOptions extends AlignedOptions, BinaryOptions, SvgOptions {}

export type Format = keyof typeof FORMATS;

export const formats: readonly Format[] = namesOf(FORMATS);

interface FormatOption extends OptionRow {
  readonly name: string;
  /** The formats that take it. */
  readonly takers: Format[];
}

function gatherOptions(): FormatOption[] {
  const options: Record<string, FormatOption> = {};
  for (const format of formats) {
    for (const [name, row] of Object.entries<OptionRow>(FORMATS[format].options ?? {})) {
      options[name] ??= { ...row, name, takers: [] };
      options[name].takers.push(format);
    }
  }
  return Object.values(options);
}

export const FORMAT_OPTIONS = gatherOptions();

export interface FormatInfo {
  /** The usual extension, without the dot. */
  extension: string;
  mediaType: string;
  /** The names of the options that this format takes, beyond those that all do. */
  options: string[];
}

/** What a server or a save dialog needs to know of a format. */
export function formatInfo(format: Format): FormatInfo {
  const { extensions, mediaType, options = {} }: FormatRow = FORMATS[oneOf("format", format, formats)];
  return { extension: extensions?.[0] ?? "txt", mediaType, options: Object.keys(options) };
}

/** Extensions that promise some other format. A csv under such a name would fail in whatever opens it. */
const FOREIGN = [
  /^(mtx|mm|rds|rda|rdata|npz|jld2?|fits|h5|hdf5?|nc|parquet|arrow|feather|pkl|pickle|db|sqlite3?)$/,
  /^([fiu]|float|u?int)(8|16|32|64)$/,
  /^(xls[xmb]?|ods|numbers|docx?|odt|rtf|pdf|tex|html?|xml|ya?ml|toml|jsonl|ndjson)$/,
  /^(png|jpe?g|gif|webp|bmp|tiff?|eps|svgz)$/,
  /^(gz|tgz|bz2|xz|zst|br|lz4|zip|7z|rar|tar)$/,
];

/** @internal The format that a file's extension, such as ".csv", asks for. */
export function formatOfExtension(extension: string): Format | undefined {
  const name = extension.slice(1).toLowerCase();
  if (FOREIGN.some((pattern) => pattern.test(name))) {
    const known = formats.flatMap((format) => FORMATS[format].extensions ?? []).join(", .");
    throw new RangeError(`${show(extension)} is no format that can be written: use .${known}, or give the format`);
  }
  return formats.find((format) => FORMATS[format].extensions?.includes(name));
}
