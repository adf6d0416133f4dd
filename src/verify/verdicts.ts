// The reports of a file's squares, on their way out.
//
// Squares with nothing between them are told apart by counting rows, so one missing row would shift all that follow.
// Their reports therefore wait until the count has come out even, and are dropped if it ends in an error.
import type { Report } from "./report.js";

/** Memory must stay flat, so no more than this many reports wait. */
const MAX_WAITING = 1000;

export class Verdicts {
  #reports: Report[] = [];
  /** How many of them, from the first on, are sure to be about rows that belong together. */
  #sure = 0;

  get last(): Report | undefined {
    return this.#reports.at(-1);
  }

  add(report: Report): void {
    const waiting = this.#reports.length - this.#sure;
    this.#reports.push(report);
    // Rows of different squares hardly ever make a valid one.
    const vouchesForItself = report.valid && waiting === 0;
    if (vouchesForItself || waiting === MAX_WAITING) this.confirm();
  }

  /** Says that all the reports so far are about rows that belong together. */
  confirm(): void {
    this.#sure = this.#reports.length;
  }

  /** Hands out the sure reports. Unless the file has ended, the last one stays, since it may yet get a footer. */
  take(hasFileEnded: boolean): Report[] {
    const count = hasFileEnded ? this.#sure : Math.min(this.#sure, Math.max(this.#reports.length - 1, 0));
    this.#sure -= count;
    return this.#reports.splice(0, count);
  }
}
