import * as fs from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { magicSquare } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { expect, test } from "vitest";
import { bytesOf, expectSame, read, scratchFolder } from "./support/helpers";
import { squareOf, textOf } from "./support/oracle";

const csv = (order) => textOf(squareOf(order, "classic"), "csv", order);
const classic = (order) => magicSquare(order, { variant: "classic" });

test("several files and streams can be written at once", async () => {
  const folder = scratchFolder();
  const streams = [new PassThrough(), new PassThrough()];
  const received = streams.map(bytesOf);
  await Promise.all([
    writeSquare(classic(2100), join(folder, "a")),
    writeSquare(classic(2101), pathToFileURL(join(folder, "b"))),
    writeSquare(classic(502), streams[0]),
    writeSquare(classic(503), streams[1]),
  ]);
  for (const stream of streams) {
    expect(stream.writableEnded).toBe(false);
    stream.end();
  }
  expectSame(read(join(folder, "a")), csv(2100));
  expectSame(read(join(folder, "b")), csv(2101));
  expectSame((await received[0]).toString(), csv(502));
  expectSame((await received[1]).toString(), csv(503));
});

test.each([
  ["a.TSV", {}, "8\t1"],
  ["a.Json", {}, "[[8,1"],
  ["a.svg", { path: true }, "<svg"],
  ["a.npy", {}, "\ufffdNUMPY"],
  ["a.bin", {}, "\x08\0\0\0\x01"],
  ["a.RAW", {}, "\x08\0\0\0\x01"],
  ["a.mat", {}, "MATLAB 5.0"],
  ["a.md", {}, "| | | |"],
  ["a.mat", { format: "csv" }, "8,1"],
  ["a.aligned", {}, "8,1"],
  ["a.json", { format: "space" }, "8 1"],
])("the format of %s with %o", async (name, options, start) => {
  const path = join(scratchFolder(), name);
  await writeSquare(classic(3), path, options);
  expect(read(path).slice(0, start.length)).toBe(start);
});

test("progress rises to the total, and its callback may use the library", async () => {
  const path = join(scratchFolder(), "a");
  const seen = [];
  const onProgress = (progress) => seen.push({ ...progress, text: classic(99).toText() });
  await writeSquare(classic(500), path, { onProgress });
  expect(seen.length).toBeGreaterThan(2);
  expect(seen.map(({ cells }) => cells)).toEqual(seen.map(({ cells }) => cells).sort((a, b) => a - b));
  expect(seen.at(-1)).toMatchObject({ cells: 250_000, total: 250_000 });
  expectSame(read(path), csv(500));
});

test("an abort or a failure keeps the old file and leaves nothing else", async () => {
  const folder = scratchFolder();
  const path = join(folder, "a");
  fs.writeFileSync(path, "old");
  const timed = AbortSignal.timeout(30);
  await expect(writeSquare(classic(9_000_001), path, { columns: [0, 1], signal: timed })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  await expect(writeSquare(classic(3), path, { signal: AbortSignal.abort("why") })).rejects.toBe("why");
  const onProgress = () => expect.fail("stop");
  await expect(writeSquare(classic(3), path, { onProgress })).rejects.toThrow("stop");
  expect([fs.readdirSync(folder), read(path)]).toEqual([["a"], "old"]);
});

test("a stalled stream holds the writing back, and an abort or its closing ends the wait", async () => {
  const stalled = () => new Writable({ write() {}, highWaterMark: 1024 });
  const [first, second] = [stalled(), stalled()];
  await expect(writeSquare(classic(9999), first, { signal: AbortSignal.timeout(30) })).rejects.toThrow(/timeout/);
  expect(first.writableLength).toBeLessThanOrEqual(65_536);
  setTimeout(() => second.destroy(), 10);
  await expect(writeSquare(classic(9999), second)).rejects.toThrow(/closed/);
});

test("a stream's error rejects the promise", async () => {
  const broken = new Writable({ write: (_chunk, _encoding, done) => done(new Error("disk on fire")) });
  await expect(writeSquare(classic(5), broken)).rejects.toThrow("disk on fire");
  await expect(writeSquare(classic(5), new PassThrough().end())).rejects.toThrow(/after end|closed/);
});

test("bad arguments are refused before any file is made", async () => {
  const folder = scratchFolder();
  const path = join(folder, "a");
  await expect(writeSquare({ order: 3 }, path)).rejects.toThrow(TypeError);
  await expect(writeSquare(classic(3), null)).rejects.toThrow(TypeError);
  await expect(writeSquare(classic(3), path, { formt: "csv" })).rejects.toThrow(TypeError);
  await expect(writeSquare(classic(3), path, { signal: true })).rejects.toThrow(TypeError);
  await expect(writeSquare(classic(3), path, { rows: [0, 4] })).rejects.toThrow(RangeError);
  await expect(writeSquare(classic(3), `${path}/`)).rejects.toThrow(RangeError);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test.each([3, 700])("a corked stream gets every byte of order %i, and is corked again", async (order) => {
  const stream = new PassThrough();
  const received = bytesOf(stream);
  stream.cork();
  await writeSquare(classic(order), stream);
  expect(stream.writableCorked).toBe(1);
  stream.end();
  expectSame((await received).toString(), csv(order));
});

test("the promise waits for a stream's last write, and hears its failure", async () => {
  let stored = "";
  const write = (chunk, _encoding, done) =>
    setTimeout(() => {
      stored += chunk;
      done();
    }, 20);
  await writeSquare(classic(3), new Writable({ write }));
  expect(stored).toBe(csv(3));
  const late = new Writable({ write: (_chunk, _encoding, done) => setTimeout(done, 20, new Error("too late")) });
  await expect(writeSquare(classic(3), late)).rejects.toThrow("too late");
});

test.each([3, 900])("a FileHandle and a web stream get order %i, and stay open", async (order) => {
  const path = join(scratchFolder(), "a");
  const handle = await open(path, "w");
  await handle.write("before\n");
  await writeSquare(classic(order), handle);
  await handle.write("after\n");
  await handle.close();
  expectSame(read(path), `before\n${csv(order)}after\n`);
  await expect(writeSquare(classic(order), handle)).rejects.toThrow(/closed/);

  const { readable, writable } = new TransformStream();
  const received = bytesOf(readable);
  await writeSquare(classic(order), writable);
  await writable.close();
  expectSame((await received).toString(), csv(order));
});

test("a web stream's stall can be aborted, and its error rejects", async () => {
  const stalled = new WritableStream({ write: () => new Promise(() => {}) });
  await expect(writeSquare(classic(999), stalled, { signal: AbortSignal.timeout(20) })).rejects.toThrow(/timeout/);
  expect(stalled.locked).toBe(false);
  const broken = new WritableStream({ write: () => Promise.reject(new Error("disk on fire")) });
  await expect(writeSquare(classic(3), broken)).rejects.toThrow("disk on fire");
});
