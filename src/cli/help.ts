// The help, drawn from the tables.
import { FORMATS, formats } from "../formats/index.js";
import { MAX_ORDER } from "../plan.js";
import { transforms } from "../transforms.js";
import { VARIANTS, variants } from "../variants.js";
import type { Flags } from "./arguments.js";
import { GENERATE_FLAGS, VERIFY_ONLY_FLAGS } from "./flags.js";

const line = (name: string, about: string): string => `  ${name.padEnd(20)}${about}`;

/** Breaks the text at the first space after 60 characters. */
const wrapped = (text: string): string => text.replace(/(.{60}\S*) /, "$1\n  ");

function flagLines(flags: Flags): string {
  return Object.entries(flags)
    .map(([name, { short, value = "", about }]) => {
      const shortForm = short ? `-${short},` : "   ";
      return line(`${shortForm} --${name} ${value}`, about);
    })
    .join("\n");
}

export const help = (): string => `Make a magic square of any order, or check one.

Usage:
  magic-square [ORDER] [options]     without ORDER, reads it from standard input
  magic-square verify [FILE...] [options]

ORDER is from 1 to ${MAX_ORDER}, except 2. Rows and columns count from 0.

Options:
${flagLines(GENERATE_FLAGS)}

Options of verify:
${flagLines(VERIFY_ONLY_FLAGS)}

Variants:
${variants.map((name) => line(name, `${VARIANTS[name].about}; ${VARIANTS[name].orders}`)).join("\n")}

Transforms:
  ${wrapped(transforms.join(", "))}

Formats:
${formats.map((name) => line(name, FORMATS[name].about)).join("\n")}

Examples:
  magic-square 5 --format aligned
  magic-square 6 --seed 7 --sum 99
  magic-square 10001 -o square.npy
  magic-square 1001 --variant classic -o square.mat
  magic-square 9 --path -o walk.svg
  magic-square 94906265 --rows 5 --columns 94906260:
  magic-square 1000001 --size
  magic-square 1000 --variant pandiagonal | magic-square verify

Exit status: 0 done, or valid; 1 not valid; 2 bad usage, bad input or an I/O failure.
`;
