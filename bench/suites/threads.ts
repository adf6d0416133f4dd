// fillParallel beside one thread, each into a new array.
import { spawnSync } from "node:child_process";
import type { Result } from "../race.js";

const ORDER = 20_001;

/** In a process of its own, because Node would not free the shared memory of earlier runs in time. */
function timeInNewProcess(fill: string): number {
  const program = `
    import { magicSquare, verify } from "magic-square-wasm";
    import { fillParallel, sharedInt32Array } from "magic-square-wasm/node";
    const square = magicSquare(${ORDER});
    const start = performance.now();
    const cells = ${fill};
    const time = performance.now() - start;
    console.log(verify(cells).valid ? time : "wrong");`;
  const time = Number(spawnSync(process.execPath, ["--input-type=module", "-e", program]).stdout);
  if (!time) throw new Error(`${fill} gave a wrong result`);
  return (time * 1e6) / ORDER ** 2;
}

export function* threadResults(): Generator<Result> {
  let [time, rivalTime] = [Infinity, Infinity];
  for (let round = 0; round < 5; round++) {
    time = Math.min(time, timeInNewProcess("await fillParallel(square, sharedInt32Array(square.order ** 2))"));
    rivalTime = Math.min(rivalTime, timeInNewProcess("square.toInt32Array()"));
  }
  const job = "fillParallel, new sharedInt32Array";
  yield { job, order: ORDER, unit: "cell", time, rival: "toInt32Array", rivalTime, faster: 1.4 };
}
