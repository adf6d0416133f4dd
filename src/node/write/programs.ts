// Runs the system's programs on a file that is being written. They get its descriptor and never its name, so they
// cannot make it anew once it has been deleted, nor reach another file that has taken the name.
import { once } from "node:events";
import { pause } from "../system.js";

/** What a program calls that file, which is its standard input. */
export const NEW_FILE = "/proc/self/fd/0";

const SYSTEM_PATH = "/usr/bin:/bin";

export interface Run {
  /** This is false too where the program is missing, or may not be run. */
  readonly hasSucceeded: boolean;
  /** Whether a signal ended it, as a hang-up can while the job goes on. */
  readonly wasKilled: boolean;
  readonly output: string;
}

export async function run(descriptor: number, program: string, ...args: string[]): Promise<Run> {
  const { spawn } = await import("node:child_process"); // The command starts sooner without it.
  await pause(); // Starting a program holds the event loop for some milliseconds, so each starts in a new turn.
  try {
    // A short PATH must not hide that a program is installed.
    const env = { PATH: process.env.PATH ? `${process.env.PATH}:${SYSTEM_PATH}` : SYSTEM_PATH };
    const child = spawn(program, args, { env, stdio: [descriptor, "pipe", "ignore"] });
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
