// Closes standard output where it is a file, since a network file system may tell of a failed write only then.
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { explained, isFile, STDOUT } from "./io.js";

/** Otherwise the next file to be opened would become standard output. */
function openNullDeviceInItsPlace(): void {
  try {
    // The lowest free descriptor comes first, and that is standard input's if it was a device.
    while (openSync(devNull, "r+") < STDOUT);
  } catch {
    // A permission model may forbid it, and the job is done all the same.
  }
}

/** Call it after the job, so that a preload's exit listeners run first, and can still print or start a program. */
export function closeOutputFileAtExit(onFailure: (error: unknown) => void): void {
  // Deno does not really close it, and would stop to ask for the right to open the null device.
  if (!isFile(STDOUT) || "Deno" in globalThis) return;
  process.on("exit", () => {
    try {
      closeSync(STDOUT);
    } catch (error) {
      onFailure(explained("write the output", error));
    }
    openNullDeviceInItsPlace();
  });
}
