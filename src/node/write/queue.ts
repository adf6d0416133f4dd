// Lets only so many tasks run at once. The others wait in the order in which they came.
import { onAbort } from "../../common/abort.js";

export class Queue {
  #freePlaces: number;
  /** Each of these starts a task that is waiting. */
  readonly #waiting = new Set<() => void>();

  constructor(places: number) {
    this.#freePlaces = places;
  }

  /** An abort takes a task out of the queue. Once it runs, it must hear the signal itself. */
  async run<Result>(task: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    if (this.#freePlaces > 0) this.#freePlaces--;
    else await this.#waitForPlace(signal);
    try {
      signal?.throwIfAborted();
      return await task();
    } finally {
      this.#passPlaceOn();
    }
  }

  #waitForPlace(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const leaveQueue = (): void => {
        this.#waiting.delete(start);
        stopListening();
      };
      const start = (): void => resolve(leaveQueue());
      const stopListening = onAbort(signal, () => {
        leaveQueue();
        reject(signal?.reason);
      });
      this.#waiting.add(start);
    });
  }

  #passPlaceOn(): void {
    const [start] = this.#waiting;
    if (start) start();
    else this.#freePlaces++;
  }
}
