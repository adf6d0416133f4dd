// From the command line to the library's options, by way of a table of flags.
import { parseArgs } from "node:util";
import { show } from "../common/wording.js";

export interface Flag {
  readonly short?: string;
  /** What the help calls the flag's value. Without one, the flag is a switch. */
  readonly value?: string | undefined;
  /** Without this, the value stays text. */
  readonly parse?: ((flag: string, text: string) => unknown) | undefined;
  readonly about: string;
}

export type Flags = Record<string, Flag>;
export type Values = Record<string, string | boolean | undefined>;

export interface Command {
  readonly values: Values;
  /** The arguments that are no flags. */
  readonly operands: string[];
}

const NEGATIVE = /^-\d/;

/** Writes `--start -4` as `--start=-4`, since that is the only way in which parseArgs takes a value with a dash. */
function joinNegativeValues(args: string[], flags: Flags): string[] {
  const joined: string[] = [];
  for (const arg of args) {
    const before = joined.at(-1);
    const isBefore = ([name, { short }]: [string, Flag]): boolean => before === `--${name}` || before === `-${short}`;
    const [name, flag] = (NEGATIVE.test(arg) && Object.entries(flags).find(isBefore)) || [];
    if (flag?.value) joined[joined.length - 1] = `--${name}=${arg}`;
    else joined.push(arg);
  }
  return joined;
}

/** Beside its flags, a command takes one order or any number of files. */
export function parseCommand(args: string[], flags: Flags, takes: "order" | "files"): Command {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? "string" : "boolean", ...(short && { short }) } as const,
    ]),
  );
  const joined = joinNegativeValues(args, flags);
  let parsed: { values: Values; positionals: string[] };
  try {
    parsed = parseArgs({ args: joined, options, allowPositionals: true });
  } catch (error) {
    const negative = joined.find((arg) => NEGATIVE.test(arg));
    if (negative && takes === "order") throw new RangeError(`${show(negative)} is negative: the order must not be`);
    if (negative)
      throw new RangeError(`${show(negative)} looks like a flag: write a file of that name as ./${negative}`);
    const [firstSentence] = (error as Error).message.split(/\.\s/);
    throw new RangeError(`${firstSentence}; see magic-square --help`);
  }
  const [, extra] = parsed.positionals;
  if (takes === "order" && extra !== undefined) {
    throw new RangeError(`unexpected ${show(extra)}: give one order; see magic-square --help`);
  }
  return { values: parsed.values, operands: parsed.positionals };
}

/** The library's options for those of the flags that were given. The library checks them. */
export function optionsOf<Options>(flags: Flags, values: Values): Options {
  const options: Record<string, unknown> = {};
  for (const [flag, { parse }] of Object.entries(flags)) {
    const given = values[flag];
    if (given === undefined) continue;
    const camelCase = flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    options[camelCase] = parse ? parse(`--${flag}`, given as string) : given;
  }
  return options as Options;
}
