#!/usr/bin/env node
// The command's entry: picks the job, and turns whatever goes wrong into one line and a status.
import { version } from "../../package.json";
import { optionsOf, parseCommand } from "./arguments.js";
import { CHECK_FLAGS, GENERATE_FLAGS, VERIFY_FLAGS } from "./flags.js";
import { generateCommand } from "./generate.js";
import { help } from "./help.js";
import { FAILURE, print, printError } from "./io.js";
import { handleHangUps } from "./signals.js";
import { closeOutputFileAtExit } from "./standard-output.js";

async function run(args: string[]): Promise<number> {
  const isVerify = args[0] === "verify";
  const { values, operands } = isVerify
    ? parseCommand(args.slice(1), VERIFY_FLAGS, "files")
    : parseCommand(args, GENERATE_FLAGS, "order");
  if (values.help || values.version) {
    await print(values.help ? help() : `${version}\n`);
    return 0;
  }
  handleHangUps();
  if (!isVerify) return generateCommand(values, operands[0]);
  // The checker is a file of its own, so that making a square does not wait for it to be parsed.
  const { verifyCommand } = await import("./verify.js");
  return verifyCommand(optionsOf(CHECK_FLAGS, values), values, operands);
}

/** It prints before it first waits, so it serves at exit too. */
function fail(error: unknown): Promise<void> {
  process.exitCode = FAILURE;
  return printError(error);
}

async function main(args: string[]): Promise<void> {
  try {
    process.exitCode = await run(args);
    closeOutputFileAtExit(fail);
  } catch (error) {
    await fail(error);
    closeOutputFileAtExit(() => {}); // One line has said why the job failed.
  }
}

void main(process.argv.slice(2));
