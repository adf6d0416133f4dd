import { spawnSync } from "node:child_process";
import { magicSquare, wasmInt32Array } from "magic-square-wasm";
import { fillParallel, sharedInt32Array } from "magic-square-wasm/node";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, withHook } from "./support/helpers";
import { squareOf } from "./support/oracle";

const LARGE = 10_902; // enough cells for seven threads
const shared = sharedInt32Array(LARGE ** 2 + 1);
const bytes = (cells) => Buffer.from(cells.buffer, cells.byteOffset, cells.byteLength);

function watchWorkers() {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on("worker", note);
  onTestFinished(() => void process.off("worker", note));
  return workers;
}

test.each([
  [1, LARGE - 1],
  [2, LARGE - 2],
  [7, LARGE],
])("%i threads give the cells of toInt32Array, and none outlives the call", async (threads, order) => {
  const workers = watchWorkers();
  const square = magicSquare(order, { transform: "rotate-left" });
  expect(await fillParallel(square, shared.fill(-1), { threads })).toBe(shared);
  expect(workers.map((worker) => worker.threadId)).toEqual(new Array(threads - 1).fill(-1));
  expect(bytes(shared.subarray(0, order ** 2)).equals(bytes(square.toInt32Array()))).toBe(true);
  expect(shared[order ** 2]).toBe(-1);
});

test("a small order stays on the calling thread, and may go into part of the array", async () => {
  const workers = watchWorkers();
  await fillParallel(magicSquare(5), shared.subarray(3), { threads: 7 });
  expect([...shared.subarray(3, 28)]).toEqual(squareOf(5, "luoshu").flat());
  expect(workers).toEqual([]);
});

test.each([
  [(worker) => worker.emit("error", new Error("broken worker")), "broken worker"],
  [(worker) => worker.emit("exit", 3), "a worker thread ended with code 3"],
])("a worker that fails rejects the promise (%#)", async (fail, message) => {
  process.once("worker", fail);
  await expect(fillParallel(magicSquare(8001), shared, { threads: 3 })).rejects.toThrow(message);
});

test.each([
  ["a preload that only the main thread can run", () => withHook('process.chdir(".");').env],
  ["a flag that would misread their program", () => ({ ...process.env, NODE_OPTIONS: "--input-type=module" })],
])("workers do not inherit %s from NODE_OPTIONS", (_name, envOf) => {
  const program = `Promise.all([import("magic-square-wasm"), import("magic-square-wasm/node")]).then(async ([main, node]) => {
    let workers = 0;
    process.on("worker", () => workers++);
    const cells = await node.fillParallel(main.magicSquare(6001), node.sharedInt32Array(6001 ** 2), { threads: 2 });
    console.log(JSON.stringify({ workers, valid: main.verify(cells).valid }));
  });`;
  const { stdout, stderr } = spawnSync(process.execPath, ["-e", program], {
    cwd: ROOT,
    env: envOf(),
    encoding: "utf8",
  });
  expect([stdout, stderr]).toEqual(['{"workers":1,"valid":true}\n', ""]);
});

test("bad arguments are refused", async () => {
  const square = magicSquare(5);
  for (const target of [new Int32Array(25), wasmInt32Array(25), new Int32Array(new SharedArrayBuffer(100)), null]) {
    await expect(fillParallel(square, target)).rejects.toThrow(/sharedInt32Array/);
  }
  await expect(fillParallel(square, shared.subarray(0, 24))).rejects.toThrow(/25 cells/);
  await expect(fillParallel(square, shared, { threads: 0 })).rejects.toThrow(RangeError);
  await expect(fillParallel(square, shared, { workers: 2 })).rejects.toThrow(TypeError);
});
