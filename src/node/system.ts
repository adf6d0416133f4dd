// The system's errors, and waiting for it.
import { setImmediate, setTimeout } from "node:timers/promises";

export const IS_WINDOWS = process.platform === "win32";

/** A busy reader usually makes room within this many turns of the event loop; after that, waiting is by timer. */
const EAGER_ATTEMPTS = 200;

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

/** It uses no global timer, which the fake timers of a caller's tests would stop. */
export async function pause(attempt = 0, signal?: AbortSignal): Promise<void> {
  await (attempt < EAGER_ATTEMPTS ? setImmediate() : setTimeout(2));
  signal?.throwIfAborted();
}
