// Printing, and system errors in words. Printing goes by descriptor, since process.stdout takes milliseconds to set up.
import { fstatSync, writeSync } from "node:fs";
import { escapeControls } from "../common/wording.js";
import { type Cause, hasCode, systemCauseOf } from "../node/system.js";
import { descriptorSink } from "../node/write/descriptor.js";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

/** The exit status after an error. */
export const FAILURE = 2;

export function isSystemError(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).errno !== undefined;
}

/** The permission models of Node and Deno refuse a file with errors that are not the system's. */
export function isForbidden(error: Error): boolean {
  return hasCode(error, "ERR_ACCESS_DENIED") || error.name === "NotCapable";
}

export function causeOf(error: NodeJS.ErrnoException): Cause {
  return systemCauseOf(error) ?? { reason: error.message, code: error.code ?? error.name };
}

/** Rewords a system error to name what the user asked for, rather than a call or a temporary file. */
export function explained(action: string, error: unknown): unknown {
  const cause = systemCauseOf(error);
  return cause ? new Error(`cannot ${action}: ${cause.reason} (${cause.code})`) : error;
}

/** Whether it is a regular file. One on a lost mount has no status. Nor has a revoked terminal, whose descriptor is bad. */
export function isFile(descriptor: number): boolean {
  try {
    return fstatSync(descriptor).isFile();
  } catch (error) {
    return !hasCode(error, "EBADF");
  }
}

/**
 * A reader that leaves early is no failure. A socket may be reset or not connected, and a Windows pipe at its end. But a
 * file on a lost mount gives such errors too, so ask this only of what is no file.
 */
export function hasReaderLeft(error: unknown): boolean {
  return hasCode(error, "EPIPE", "ECONNRESET", "ENOTCONN", "EOF");
}

/**
 * On Linux, a terminal whose window has been closed is a device that refuses even an empty write. On macOS it is revoked,
 * and its descriptor is bad. No other standard stream can be, since Node opens any that is missing as it starts.
 */
export function isClosedTerminal(descriptor: number): boolean {
  try {
    if (fstatSync(descriptor).isCharacterDevice()) writeSync(descriptor, "");
    return false;
  } catch (error) {
    return hasCode(error, "EIO", "ENXIO", "EBADF");
  }
}

/** Prints a message or a verdict. A closed terminal is a reader that has left. */
export async function print(text: string, descriptor = STDOUT): Promise<void> {
  try {
    await descriptorSink(descriptor)(new TextEncoder().encode(text));
  } catch (error) {
    const isUnwanted = !isFile(descriptor) && (hasReaderLeft(error) || isClosedTerminal(descriptor));
    if (!isUnwanted) throw explained("write the output", error);
  }
}

/** Says what went wrong, in one line. If even that fails, the exit status is all that can tell. */
export async function printError(error: unknown): Promise<void> {
  const message = error instanceof Error ? error.message : String(error);
  await print(`magic-square: ${escapeControls(message)}\n`, STDERR).catch(() => {});
}
