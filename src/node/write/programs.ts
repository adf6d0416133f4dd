// Runs the system's programs on a file that is being written. They get its descriptor and never its name, so they
// cannot make it anew once it has been deleted, nor reach another file that has taken the name.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { pause } from "../system.js";
import { whenProgramsMayStart } from "./fuse.js";

/** What a program calls that file, which is its standard input. */
export const NEW_FILE = "/proc/self/fd/0";

const SYSTEM_PATH = "/usr/bin:/bin";

/** It is loaded at the first use, since the command starts sooner without it. */
let childProcessModule: Promise<typeof import("node:child_process")> | undefined;

/** The file that is being written. */
export interface NewFile {
  readonly descriptor: number;
  /** Its job's signal, which ends any wait for a program to start. */
  readonly signal: AbortSignal | undefined;
}

export interface Run {
  /** This is false too where the program is missing, or may not be run. */
  readonly hasSucceeded: boolean;
  /** Whether a signal ended it, as a hang-up can while the job goes on. */
  readonly wasKilled: boolean;
  readonly output: string;
}

async function runToEnd(start: () => ChildProcess): Promise<Run> {
  try {
    const child = start();
    let output = "";
    child.stdout?.on("data", (chunk: Buffer) => {
      output += chunk;
    });
    const [status, signal] = await once(child, "close");
    return { hasSucceeded: status === 0, wasKilled: Boolean(signal), output };
  } catch {
    return { hasSucceeded: false, wasKilled: false, output: "" };
  }
}

export async function run({ descriptor, signal }: NewFile, program: string, ...args: string[]): Promise<Run> {
  childProcessModule ??= import("node:child_process");
  const { spawn } = await childProcessModule;
  function start(): ChildProcess {
    // A short PATH must not hide that a program is installed.
    const env = { PATH: process.env.PATH ? `${process.env.PATH}:${SYSTEM_PATH}` : SYSTEM_PATH };
    return spawn(program, args, { env, stdio: [descriptor, "pipe", "ignore"] });
  }
  await pause(); // Starting a program holds the event loop for some milliseconds, so each starts in a new turn.
  return whenProgramsMayStart(() => runToEnd(start), signal);
}
