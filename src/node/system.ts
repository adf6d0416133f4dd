// The system's errors, and waiting for it.
import { setImmediate, setTimeout } from "node:timers/promises";
import { getSystemErrorMap } from "node:util";

export const IS_WINDOWS = process.platform === "win32";

/** A busy reader usually makes room within this many turns of the event loop; after that, waiting is by timer. */
const EAGER_ATTEMPTS = 200;

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

export interface Cause {
  readonly reason: string;
  readonly code: string;
}

/** What the system gives as an error's cause, without the call and the path. Other errors have none. */
export function systemCauseOf(error: unknown): Cause | undefined {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  if (!known) return undefined;
  const [code, reason] = known;
  // Node's words for this one end in "on socket", even where it is about a file.
  return { reason: code === "ENOTSUP" ? "operation not supported" : reason, code };
}

/** It uses no global timer, which the fake timers of a caller's tests would stop. */
export async function pause(attempt = 0, signal?: AbortSignal): Promise<void> {
  await (attempt < EAGER_ATTEMPTS ? setImmediate() : setTimeout(2));
  signal?.throwIfAborted();
}
