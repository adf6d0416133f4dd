// What signals do to the command.
import { fstatSync, statSync } from "node:fs";
import { STDERR, STDIN, STDOUT } from "./io.js";

const endingSignals: NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGQUIT"];

/** Any device but /dev/null counts, since loading node:tty to make sure would slow every start. */
function hasTerminal(): boolean {
  const nullDevice = statSync("/dev/null", { throwIfNoEntry: false })?.rdev;
  return [STDIN, STDOUT, STDERR].some((descriptor) => {
    const stream = fstatSync(descriptor);
    return stream.isCharacterDevice() && stream.rdev !== nullDevice;
  });
}

/**
 * Lets a job without a terminal outlive a hang-up. `nohup` asks for that by ignoring the signal, which Node undoes as it
 * starts. But `nohup` also takes the terminal away from all three standard streams, and that can still be seen.
 */
export function honourNohup(): void {
  if (hasTerminal()) endingSignals.push("SIGHUP");
  else process.on("SIGHUP", () => {});
}

/** Aborts on a signal, which removes the temporary file, and then lets that signal end the process. */
export function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of endingSignals) {
    // With `once`, a second Ctrl-C would end the process before the file is gone.
    process.on(name, () => {
      controller.abort();
      process.removeAllListeners(name);
      process.kill(process.pid, name);
    });
  }
  return controller.signal;
}
