// The tables of flags, from which both the parsing and the help follow.
import { FORMAT_OPTIONS } from "../formats/index.js";
import type { Flags } from "./arguments.js";
import { bigNumber, byteRange, fraction, sideRange, signedNumber, wholeNumber } from "./values.js";

const GENERAL_FLAGS: Flags = {
  help: { short: "h", about: "print this help" },
  version: { short: "V", about: "print the version" },
};

export const SQUARE_FLAGS: Flags = {
  variant: { value: "V", about: "by default luoshu for odd orders, classic for even" },
  transform: { value: "T", about: "turn or mirror the square" },
  seed: { value: "N", parse: wholeNumber, about: "the random square of this seed, from 0 to 4294967295" },
  start: { value: "A", parse: signedNumber, about: "the least cell, in place of 1" },
  step: { value: "D", parse: wholeNumber, about: "from each number to the next, in place of 1" },
  sum: { value: "S", parse: bigNumber, about: "choose the start that gives this magic sum" },
};

export const OUTPUT_FLAGS: Flags = {
  rows: { value: "A:B", parse: sideRange, about: "only rows A up to but not including B; also A, A: and :B" },
  columns: { value: "A:B", parse: sideRange, about: "the same for columns" },
  part: { value: "K/M", parse: fraction, about: "part K of M, from 1; the parts join up to the whole" },
  bytes: { value: "A:B", parse: byteRange, about: "only bytes A up to B of the output; also A: and :B" },
  format: { value: "F", short: "f", about: "by default csv, or what the file's extension says" },
};
for (const { name, type, takers, about } of FORMAT_OPTIONS) {
  const value = type === "boolean" ? undefined : name.charAt(0).toUpperCase();
  const parse = type === "number" ? wholeNumber : undefined;
  OUTPUT_FLAGS[name] = { value, parse, about: `for ${takers.join(", ")}: ${about}` };
}

export const GENERATE_FLAGS: Flags = {
  ...SQUARE_FLAGS,
  ...OUTPUT_FLAGS,
  output: { value: "FILE", short: "o", about: "replace FILE, whole or not at all" },
  "in-place": { about: "write the part or bytes at their own place in FILE" },
  size: { about: "only print how many bytes the output takes" },
  ...GENERAL_FLAGS,
};

export const CHECK_FLAGS: Flags = {
  start: { value: "A", parse: signedNumber, about: "the cells should run from A" },
  step: { value: "D", parse: wholeNumber, about: "and rise by D" },
  sum: { value: "S", parse: bigNumber, about: "or from the start that gives this magic sum" },
  "any-numbers": { about: "the cells may be any numbers, if none repeats" },
  flat: { about: "each row of a file is a whole square" },
  details: { about: "with --json: the faults as data, and a small square's cells" },
};

export const VERIFY_ONLY_FLAGS: Flags = {
  ...CHECK_FLAGS,
  many: { about: "a file holds squares one after another" },
  json: { about: "print the report as JSON" },
};

export const VERIFY_FLAGS: Flags = { ...VERIFY_ONLY_FLAGS, ...GENERAL_FLAGS };
