// Many calls of writeSquare at once.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { bytesOf, inNode, range, read, scratchFolder, THREE } from "./support/helpers";

test.each([
  ["in place", 2101, 300, "writeSquare(square, path, { part, inPlace: true })"],
  ["in place, each of them large", 3601, 3, "writeSquare(square, path, { part, inPlace: true })"],
  ["to FileHandles", 2101, 300, "toHandle(part)"],
])("parts written %s share a few memories", async (_name, order, parts, call) => {
  const path = join(scratchFolder(), "a.csv");
  const program = `
    import { open, readFile, writeFile } from "node:fs/promises";
    import { magicSquare } from "magic-square-wasm";
    import { writeSquare } from "magic-square-wasm/node";
    let memories = 0;
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct: (Memory, [sizes]) => (memories++, new Memory(sizes)) });
    const square = magicSquare(${order});
    const path = ${JSON.stringify(path)};
    async function toHandle(part) {
      const handle = await open(path + part[0], "w");
      await writeSquare(square, handle, { part });
      await handle.close();
      return readFile(path + part[0]);
    }
    const parts = Array.from({ length: ${parts} }, (_, index) => [index + 1, ${parts}]);
    const files = await Promise.all(parts.map((part) => ${call}));
    if (files[0]) await writeFile(path, files);
    process.stdout.write(String(memories));`;
  const memories = Number(inNode("--input-type=module", "-e", program));
  expect([1, 3]).toContain(memories);
  expect(readFileSync(path).equals(await bytesOf(magicSquare(order).stream()))).toBe(true);
});

test("a call that waits for its turn can be aborted, and the others go on", async () => {
  const folder = scratchFolder();
  const finished = [];
  const write = (name, signal) => writeSquare(magicSquare(3), join(folder, name), { signal });
  const others = range(0, 100).map((index) => write(`${index}`).then(() => finished.push(index)));
  const controller = new AbortController();
  const last = write("last", controller.signal);
  controller.abort("why");
  await expect(last).rejects.toBe("why");
  expect(finished).toEqual([]);
  await Promise.all(others);
  expect(readdirSync(folder)).toHaveLength(100);
});

test("calls start in the order in which they came", async () => {
  const folder = scratchFolder();
  const started = new Set();
  const write = (index) =>
    writeSquare(magicSquare(3), join(folder, `${index}`), { onProgress: () => started.add(index) });
  await Promise.all(range(0, 100).map(write));
  expect([...started]).toEqual(range(0, 100));
});

test("calls end, and free their places, under fake timers that are thrown away", async () => {
  onTestFinished(() => void vi.useRealTimers());
  const path = join(scratchFolder(), "a");
  for (const _call of range(0, 40)) {
    writeFileSync(path, "old");
    vi.useFakeTimers();
    await writeSquare(magicSquare(3), path);
    vi.useRealTimers();
    expect(read(path)).toBe(THREE);
  }
});

test("one signal serves many calls without a warning, stops them all, and keeps no listener", () => {
  const program = `
    import { getEventListeners } from "node:events";
    import { join } from "node:path";
    import { Writable } from "node:stream";
    import { magicSquare } from "magic-square-wasm";
    import { writeSquare } from "magic-square-wasm/node";
    const controller = new AbortController();
    const { signal } = controller;
    const destinations = Array.from({ length: 40 }, (_, index) => [
      join(process.argv[1], String(index)),
      new Writable({ write() {} }),
      new WritableStream({ write: () => new Promise(() => {}) }),
    ]);
    const calls = destinations.flat().map((to) => writeSquare(magicSquare(999_999), to, { columns: [0, 1], signal }));
    setImmediate(() => setImmediate(() => controller.abort("why")));
    const reasons = (await Promise.allSettled(calls)).map(({ reason }) => reason);
    console.log([...new Set(reasons)].join(), getEventListeners(signal, "abort").length + " listeners");`;
  const folder = scratchFolder();
  expect([inNode("--input-type=module", "-e", program, folder), readdirSync(folder)]).toEqual([
    "why 0 listeners\n",
    [],
  ]);
});
