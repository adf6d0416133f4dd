// In Chromium: fill beside the TypeScript closed form, and the playground's redraw.
import { build } from "esbuild";
import { launchChromium } from "../chromium.js";
import type { Result } from "../race.js";
import { printLimit } from "../table.js";

const ORDER = 5001;
const LARGEST = 94_906_265;

// A page's clock ticks in tenths of a millisecond, so each sample holds several runs.
const FILL_SCRIPT = `
  import { magicSquare, wasmInt32Array } from "./dist/index.js";
  import { closedForm } from "./bench/baselines.ts";
  const n = ${ORDER};
  const [square, ours, theirs] = [magicSquare(n), wasmInt32Array(n * n), new Int32Array(n * n)];
  const runs = [() => square.fill(ours), () => closedForm(n, theirs)];
  for (const run of runs) run();
  if (!ours.every((cell, index) => cell > 0 && cell === theirs[index])) throw new Error("the fills differ");
  const times = [Infinity, Infinity];
  for (let round = 0; round < 20; round++) {
    runs.forEach((run, index) => {
      const start = performance.now();
      for (let count = 0; count < 5; count++) run();
      times[index] = Math.min(times[index], ((performance.now() - start) * 1e6) / (5 * n * n));
    });
  }
  globalThis.result = times;`;

// Every zoom from the whole square to the largest cells. Reading a pixel makes the canvas finish its drawing.
const REDRAW_SCRIPT = `
  import { magicSquare } from "./dist/index.js";
  import { Camera } from "./src/playground/camera.ts";
  import { paint } from "./src/playground/paint.ts";
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const times = [];
  for (const square of [magicSquare(${LARGEST}), magicSquare(${LARGEST}, { variant: "pandiagonal" })]) {
    const camera = Object.assign(new Camera(), { order: square.order });
    camera.resize(1280, 800);
    for (let scale = 0; scale < camera.scale; camera.zoom(1.5)) {
      scale = camera.scale;
      const start = performance.now();
      paint(canvas, camera, square);
      if (canvas.getContext("2d").getImageData(640, 400, 1, 1).data[3] !== 255) throw new Error("nothing was drawn");
      times.push(performance.now() - start);
    }
  }
  globalThis.result = times;`;

export async function* browserResults(): AsyncGenerator<Result> {
  const browser = await launchChromium();
  const inNewPage = async (contents: string): Promise<number[]> => {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: "." },
      bundle: true,
      write: false,
      tsconfigRaw: {},
    });
    return (await browser.newPage()).evaluate(`${outputFiles[0]?.text}; result`);
  };
  try {
    const [time, rivalTime] = (await inNewPage(FILL_SCRIPT)) as [number, number];
    const job = `fill, reused wasmInt32Array, Chromium ${browser.version().split(".")[0]}`;
    yield { job, order: ORDER, unit: "cell", time, rival: "TypeScript closed form", rivalTime, faster: 4 };
    const redraws = await inNewPage(REDRAW_SCRIPT);
    printLimit(`playground, slowest of ${redraws.length} redraws at 1280x800`, LARGEST, Math.max(...redraws), "ms", 50);
  } finally {
    await browser.close();
  }
}
