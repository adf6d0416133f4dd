// Writes a regular file so that it appears whole or not at all: under a temporary name, which is then changed.
import {
  type BigIntStats,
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
import { promisify } from "node:util";
import { onAbort } from "../../common/abort.js";
import { hasCode, IS_WINDOWS, pause, systemCauseOf } from "../system.js";
import { inheritAccess } from "./access.js";
import { holdProgramsIfOnFuse, whenProgramsMayStart } from "./fuse.js";
import { retryWhileHeld } from "./windows.js";

export type Write = (descriptor: number) => Promise<void>;

const NOT_ALLOWED = ["EACCES", "EPERM", "EROFS", "EBUSY"];
const NOT_SUPPORTED = ["ENOSYS", "ENOTSUP"];
const GROUP_AND_OTHERS = 0o077n;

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
    const { code } = cause as NodeJS.ErrnoException;
    const reason = systemCauseOf(cause)?.reason ?? "refused";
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

/** GNOME's network folders refuse this. The job must not go on there, since a rename can lose the mode or the file. */
function openWithoutEmptying(path: string): number {
  try {
    return openSync(path, constants.O_WRONLY);
  } catch (cause) {
    if (!hasCode(cause, "ENOTSUP")) throw cause;
    const reason = "its file system cannot open a file for writing without emptying it (ENOTSUP)";
    const message = `cannot replace ${path} safely: ${reason}; the shell's > works there`;
    throw Object.assign(new Error(message, { cause }), { code: "ENOTSUP" });
  }
}

/** A rename would replace a read-only file. */
function refuseIfReadOnly(path: string): void {
  const descriptor = openWithoutEmptying(path);
  try {
    closeSync(descriptor);
  } catch {
    // Opening it was the test. An rclone mount refuses to close a file that was opened so, and not emptied.
  }
}

interface Written {
  // What the descriptor told of the temporary file. These are bigints, since an inode's number may pass 2^53.
  readonly atFirst: BigIntStats;
  readonly atLast: BigIntStats;
  /** Whether it was given the access of a file that it replaces. */
  readonly hasInheritedAccess: boolean;
}

/** On Windows, the mode says nothing of who has access. */
function isMoreOpen(file: BigIntStats, other: BigIntStats): boolean {
  return !IS_WINDOWS && (file.mode & ~other.mode & GROUP_AND_OTHERS) !== 0n;
}

/**
 * The rename would not notice a copy under the temporary name, as `git stash pop` or restoring the folder leaves one.
 * It may hold only a part of the file, and it lacks the old file's access.
 *
 * On rclone a copy has the same inode, so only its size could give it away. But the size alone must never decide. A
 * listing of the folder leaves a good file's size stale on sshfs, and on rclone over WebDAV even after an fsync, so good
 * files would be refused, whether it is compared with the descriptor's size or with the bytes written.
 */
function wasDeletedOrMoved(temporary: string, { atFirst, atLast, hasInheritedAccess }: Written): boolean {
  const named = statSync(temporary, { bigint: true, throwIfNoEntry: false });
  const hasLostLink = atLast.nlink < atFirst.nlink; // Some file systems count no links, so only a drop shows anything.
  if (hasLostLink || !named) return true;
  // Some mounts give one file changing numbers, so these count only with a second sign.
  const seemsAnotherFile = named.dev !== atLast.dev || named.ino !== atLast.ino;
  const wouldWidenAccess = hasInheritedAccess && isMoreOpen(named, atLast);
  return seemsAnotherFile && (named.size !== atLast.size || wouldWidenAccess);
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
  const releasePrograms = holdProgramsIfOnFuse(dirname(path));
  try {
    const written = await writeAndClose(descriptor, async (): Promise<Written> => {
      const atFirst = fstatSync(descriptor, { bigint: true });
      await write(descriptor);
      const replaced = old ?? statSync(path, { throwIfNoEntry: false }); // A file may have appeared during a long job.
      if (replaced) {
        // Without this a power cut could lose both files. It comes before any program, which would take its error.
        await sync(descriptor);
        releasePrograms();
        await whenProgramsMayStart(() => inheritAccess({ descriptor, signal }, temporary, path, replaced), signal);
      }
      await pause(0, signal); // This hears a signal that came during the last writes.
      return { atFirst, atLast: fstatSync(descriptor, { bigint: true }), hasInheritedAccess: replaced !== undefined };
    });
    if (wasDeletedOrMoved(temporary, written)) {
      const message = `cannot write ${path}: its temporary file was deleted or moved while the job ran`;
      throw Object.assign(new Error(message), { code: "ENOENT" });
    }
    if (await rename(temporary, path, signal)) return;
  } catch (error) {
    discard(temporary);
    throw error;
  } finally {
    releasePrograms();
    stopListening();
    temporaries.delete(temporary);
    if (temporaries.size === 0) process.off("exit", discardAll);
  }
  const message = `cannot write ${path} while another program holds it; the finished file is ${temporary}`;
  throw Object.assign(new Error(message), { code: "EBUSY" });
}
