// Keeps programs from starting while a job has unconfirmed writes on a FUSE mount. A program closes its copy of every
// open descriptor as it starts. On sshfs that takes a failed write's error, which is told only once, and on rclone it
// ends the upload.
import { statfsSync } from "node:fs";
import { unlessAborted } from "../../common/abort.js";

/** Linux's number for the type of every FUSE file system. */
const FUSE_TYPE = 0x65735546;

/** Each of these resolves when its job lets programs start again. */
const holds = new Set<Promise<void>>();

function isOnFuse(path: string): boolean {
  try {
    return statfsSync(path).type === FUSE_TYPE;
  } catch {
    return false;
  }
}

/**
 * A job calls this before its first write. It calls the result once a sync or a close has told it how the writes went,
 * and may call it again.
 */
export function holdProgramsIfOnFuse(path: string): () => void {
  if (!isOnFuse(path)) return () => {};
  let release = (): void => {};
  const hold = new Promise<void>((resolve) => (release = resolve));
  holds.add(hold);
  return () => {
    holds.delete(hold);
    release();
  };
}

/** Nothing runs between the last look and the task, so no job can begin to write in between. */
export async function whenProgramsMayStart<Result>(
  task: () => Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  while (holds.size > 0) await unlessAborted(Promise.all(holds), signal);
  return task();
}
