// In Chromium: fill beside the TypeScript closed form.
import { build } from "esbuild";
import { launchChromium } from "../chromium.js";
import type { Result } from "../race.js";

const ORDER = 5001;

// A page's clock ticks in tenths of a millisecond, so each sample holds several runs.
const PAGE_SCRIPT = `
  import { magicSquare, wasmInt32Array } from "./dist/index.js";
  import { closedForm } from "./bench/baselines.ts";
  const n = ${ORDER};
  const [square, ours, theirs] = [magicSquare(n), wasmInt32Array(n * n), new Int32Array(n * n)];
  const runs = [() => square.fill(ours), () => closedForm(n, theirs)];
  for (const run of runs) run();
  if (!ours.every((cell, index) => cell > 0 && cell === theirs[index])) throw new Error("the fills differ");
  globalThis.times = [Infinity, Infinity];
  for (let round = 0; round < 20; round++) {
    runs.forEach((run, index) => {
      const start = performance.now();
      for (let count = 0; count < 5; count++) run();
      times[index] = Math.min(times[index], ((performance.now() - start) * 1e6) / (5 * n * n));
    });
  }`;

export async function* browserResults(): AsyncGenerator<Result> {
  const { outputFiles } = await build({
    stdin: { contents: PAGE_SCRIPT, resolveDir: "." },
    bundle: true,
    write: false,
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const [time, rivalTime] = await page.evaluate<[number, number]>(`${outputFiles[0]?.text}; times`);
    const job = `fill, reused wasmInt32Array, Chromium ${browser.version().split(".")[0]}`;
    yield { job, order: ORDER, unit: "cell", time, rival: "TypeScript closed form", rivalTime, faster: 4 };
  } finally {
    await browser.close();
  }
}
