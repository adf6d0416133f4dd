// Writes a regular file so that it appears whole or not at all: under a temporary name, which is then changed.
import {
  closeSync,
  constants,
  fstatSync,
  fsync,
  openSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
} from "node:fs";
import { dirname, sep } from "node:path";
import { getSystemErrorMap, promisify } from "node:util";
import { onAbort } from "../../common/abort.js";
import { hasCode, IS_WINDOWS, pause } from "../system.js";
import { inheritAccess } from "./access.js";
import { retryWhileHeld } from "./windows.js";

export type Write = (descriptor: number) => Promise<void>;

const NOT_ALLOWED = ["EACCES", "EPERM", "EROFS", "EBUSY"];
const NOT_SUPPORTED = ["ENOSYS", "ENOTSUP"];

export async function writeAndClose<Result>(
  descriptor: number,
  write: (descriptor: number) => Promise<Result>,
): Promise<Result> {
  try {
    return await write(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** One exit listener serves all temporary files, however many are being written. */
const temporaries = new Set<string>();

function discard(temporary: string): void {
  try {
    unlinkSync(temporary);
  } catch {
    // An abort may have discarded it already. Any other failure must not hide why the job ended.
  }
}

function discardAll(): void {
  for (const temporary of temporaries) discard(temporary);
}

/** Runs a change to a folder, and rewords its refusal, which would otherwise read as if it were the file's. */
function inFolder<Result>(folder: string, verb: string, advice: string, change: () => Result): Result {
  try {
    return change();
  } catch (cause) {
    if (!hasCode(cause, ...NOT_ALLOWED, ...NOT_SUPPORTED)) throw cause;
    const { code, errno = 0 } = cause as NodeJS.ErrnoException;
    const [, reason = "refused"] = getSystemErrorMap().get(errno) ?? [];
    const message = `cannot ${verb} a file in the folder ${folder}: ${reason} (${code})${advice}`;
    throw Object.assign(new Error(message, { cause }), { code });
  }
}

function createTemporary(temporary: string, old: Stats | undefined): number {
  const folder = dirname(temporary);
  const flags = constants.O_WRONLY | constants.O_CREAT | constants.O_EXCL;
  if (!old) return inFolder(folder, "make", "", () => openSync(temporary, flags, 0o666));
  // Node's permission model forbids fsync, so there each write waits for the disk.
  const syncFlag = "permission" in process ? constants.O_SYNC : 0;
  const privateMode = (old.mode & 0o400) | 0o200;
  const advice = "; the file itself is writable, so the shell's > or a file descriptor works";
  return inFolder(folder, "replace", advice, () => openSync(temporary, flags | syncFlag, privateMode));
}

async function sync(descriptor: number): Promise<void> {
  try {
    await promisify(fsync)(descriptor);
  } catch (error) {
    if (!hasCode(error, "EINVAL", "ERR_ACCESS_DENIED", ...NOT_SUPPORTED)) throw error;
  }
}

/** A rename would replace a read-only file. */
function refuseIfReadOnly(path: string): void {
  const descriptor = openSync(path, constants.O_WRONLY);
  try {
    closeSync(descriptor);
  } catch {
    // Opening it was the test. An rclone mount refuses to close a file that was opened so, and not emptied.
  }
}

/**
 * The rename would not notice where a part of the file has been put under its name, as by `git stash pop` or by restoring
 * its folder. The file is written in order and never preallocated, so any such part is shorter.
 */
function refuseIfNotWhole(temporary: string, size: number, path: string): void {
  if (statSync(temporary, { throwIfNoEntry: false })?.size === size) return;
  const message = `cannot write ${path}: its temporary file was deleted or moved while the job ran`;
  throw Object.assign(new Error(message), { code: "ENOENT" });
}

/** Returns false where another program would not let go of one of the two files. */
async function rename(temporary: string, path: string, signal: AbortSignal | undefined): Promise<boolean> {
  const change = (): void => renameSync(temporary, path);
  const advice = "; the shell's > or a file descriptor works there, since neither needs to rename";
  const changeInFolder = (): void => inFolder(dirname(path), "rename", advice, change);
  if (IS_WINDOWS) return retryWhileHeld(changeInFolder, signal);
  changeInFolder();
  return true;
}

export async function replace(path: string, write: Write, signal?: AbortSignal): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) refuseIfReadOnly(path);
  const temporary = `${dirname(path)}${sep}.magic-square-${Math.random().toString(36).slice(2)}.tmp`;
  const descriptor = createTemporary(temporary, old);
  // An abort discards it at once, so that a signal handler can abort and then end the process.
  const stopListening = onAbort(signal, () => discard(temporary));
  temporaries.add(temporary);
  if (temporaries.size === 1) process.on("exit", discardAll);
  try {
    const size = await writeAndClose(descriptor, async () => {
      await write(descriptor);
      const replaced = statSync(path, { throwIfNoEntry: false }) ?? old; // A long job gives it time to change.
      if (replaced) {
        await inheritAccess(descriptor, temporary, path, replaced);
        await sync(descriptor); // Otherwise a power cut could lose both the old file and the new.
      }
      await pause(0, signal); // This hears a signal that came during the last writes.
      return fstatSync(descriptor).size;
    });
    refuseIfNotWhole(temporary, size, path);
    if (await rename(temporary, path, signal)) return;
  } catch (error) {
    discard(temporary);
    throw error;
  } finally {
    stopListening();
    temporaries.delete(temporary);
    if (temporaries.size === 0) process.off("exit", discardAll);
  }
  const message = `cannot write ${path} while another program holds it; the finished file is ${temporary}`;
  throw Object.assign(new Error(message), { code: "EBUSY" });
}
