// Runs programs and connects their output, with no shell.
import { type ChildProcess, execFileSync, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, createReadStream, existsSync, fsyncSync, openSync, unlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Readable } from "node:stream";
import type { Contender } from "./timing.js";

export type Program = readonly [file: string, ...args: string[]];
export type Destination = "null device" | "pipe" | "file" | "synced file";
/** Whether a program's output is what it should be. */
export type Judge = (output: AsyncIterable<Uint8Array>) => Promise<boolean>;

/** It is in the project, since the temporary folder may be in memory. */
export const FILE = "build/bench/square";

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** They set a harder limit than Node does, and make a real pipe. The copies that Git brings to Windows do neither. */
export const HAS_POSIX_TOOLS: boolean =
  process.platform !== "win32" && ["dd", "cat", "mkfifo"].every((name) => findProgram(name));

export const node = (...args: string[]): Program => [process.execPath, ...args];
export const isFile = (destination: Destination): boolean => destination.endsWith("file");

export function removeFile(): void {
  if (existsSync(FILE)) unlinkSync(FILE);
}

export function printedBy([file, ...args]: Program): string {
  return execFileSync(file, args, { encoding: "utf8", stdio: "pipe" }).trim();
}

function start([file, ...args]: Program, stdio: StdioOptions): ChildProcess {
  return spawn(file, args, { stdio });
}

async function succeeded(child: ChildProcess): Promise<void> {
  const [status, signal] = await once(child, "close");
  if (status !== 0) throw new Error(`${child.spawnargs.join(" ")} ended with ${signal ?? `status ${status}`}`);
}

function runInto(program: Program, output: "ignore" | number): Promise<void> {
  return succeeded(start(program, ["ignore", output, "ignore"]));
}

async function runIntoFile(program: Program, isSynced: boolean): Promise<void> {
  const descriptor = openSync(FILE, "w");
  try {
    await runInto(program, descriptor);
    if (isSynced) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A FIFO is the pipe that a shell makes. What Node calls a pipe is a socket there, which behaves otherwise. */
function runIntoCat(program: Program): Promise<unknown> {
  const readEnd = openSync(FILE, constants.O_RDONLY | constants.O_NONBLOCK);
  const writeEnd = openSync(FILE, constants.O_WRONLY);
  const ends = [runInto(program, writeEnd), succeeded(start(["cat"], [readEnd, "ignore", "ignore"]))];
  closeSync(readEnd);
  closeSync(writeEnd);
  return Promise.all(ends);
}

/** Reads the output in this process. */
async function readOutput<Result>(program: Program, read: (output: Readable) => Result): Promise<Awaited<Result>> {
  const child = start(program, ["ignore", "pipe", "ignore"]);
  const [result] = await Promise.all([read(child.stdout as Readable), succeeded(child)]);
  return result;
}

const RUNNERS: Record<Destination, (program: Program) => Promise<unknown>> = {
  "null device": (program) => runInto(program, "ignore"),
  pipe: (program) => (HAS_POSIX_TOOLS ? runIntoCat(program) : readOutput(program, (output) => void output.resume())),
  file: (program) => runIntoFile(program, false),
  "synced file": (program) => runIntoFile(program, true),
};

export function hasLength(expected: number): Judge {
  return async (output) => {
    let length = 0;
    for await (const chunk of output) length += chunk.length;
    return length === expected;
  };
}

/** A program as a contender. Output that was not kept in the file is made again for the judge. */
export function writing(program: Program, destination: Destination, isRight: Judge): Contender {
  return {
    prepare(): void {
      removeFile();
      if (destination === "pipe" && HAS_POSIX_TOOLS) printedBy(["mkfifo", FILE]);
    },
    run: () => RUNNERS[destination](program),
    check: () => (isFile(destination) ? isRight(createReadStream(FILE)) : readOutput(program, isRight)),
  };
}
