// The sources of bytes that a check takes, and how it lets go of them.
import { once } from "node:events";
import { get } from "node:http";
import { PassThrough } from "node:stream";
import { magicSquare, verify, verifyEach, verifyStream } from "magic-square-wasm";
import { expect, test } from "vitest";
import { bytesOf, chunksOf } from "./support/helpers";
import { JUDGES, listen } from "./support/uploads";

test("reports progress, and cancels a stream that it refuses", async () => {
  const seen = [];
  await verifyStream(magicSquare(300).stream(), { onProgress: (progress) => seen.push(progress) });
  expect(seen[0].cells).toBeLessThan(seen.at(-1).cells);
  expect(seen.at(-1).total).toBe(90_000);
  let isCancelled = false;
  const endless = new ReadableStream({
    pull: (controller) => controller.enqueue(Buffer.from("1,2\n")),
    cancel() {
      isCancelled = true;
    },
  });
  await expect(verifyStream(endless)).rejects.toThrow(/more rows/);
  expect(isCancelled).toBe(true);
});

test("takes a whole file as a Blob, a File, an ArrayBuffer or bytes, and nothing else", async () => {
  for (const format of ["csv", "npy"]) {
    const bytes = new Uint8Array(await bytesOf(magicSquare(701).stream({ format })));
    for (const file of [new Blob([bytes]), new File([bytes], "a"), bytes.buffer, bytes, Buffer.from(bytes)]) {
      expect(await verifyStream(file)).toMatchObject({ valid: true, order: 701 });
      expect(await chunksOf(verifyEach(file))).toMatchObject([{ valid: true, order: 701 }]);
    }
  }
  for (const other of ["1", Int32Array.of(1), null, new Blob(["1"]).stream().pipeThrough(new TextDecoderStream())]) {
    await expect(verifyStream(other)).rejects.toThrow(TypeError);
  }
});

test("verify reads a Buffer as a file, and any other array of bytes as cells", async () => {
  const file = await bytesOf(magicSquare(7).stream({ format: "npy" }));
  expect(verify(file)).toMatchObject({ valid: true, order: 7 });
  expect(verify(Buffer.from("8 1 6\n3 5 7\n4 9 2"))).toMatchObject({ valid: true, order: 3 });
  expect(verify(new Uint8Array(file))).toMatchObject({ valid: false, order: 18 });
});

test.each(JUDGES)("an abort closes the connection of a response that has stalled (%#)", async (judge) => {
  const { port } = await listen("http", (_request, stalled) => stalled.write("8 1 6\n"));
  const [response] = await once(get(`http://127.0.0.1:${port}/`), "response");
  const { socket } = response;
  await expect(judge(response, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
  expect([response.destroyed, socket.destroyed]).toEqual([true, true]);
});

test.each(JUDGES)("an abort destroys any other Node stream, even one that has a method (%#)", async (judge) => {
  const stalled = Object.assign(new PassThrough(), { method: "GET" });
  await expect(judge(stalled, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
  expect(stalled.destroyed).toBe(true);
});

test.each(JUDGES)("a check can be aborted (%#)", async (judge) => {
  let isCancelled = false;
  const stalledStream = new ReadableStream({ cancel: () => (isCancelled = true) });
  async function* stalledIterable() {
    yield Buffer.from("8 1 6\n".padEnd(5000, "\n"));
    await new Promise(() => {});
  }
  for (const source of [stalledStream, stalledIterable(), magicSquare(30_001).stream()]) {
    await expect(judge(source, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
  }
  expect(isCancelled).toBe(true);
  await expect(judge(Buffer.from("1"), { signal: AbortSignal.abort("why") })).rejects.toBe("why");
  await expect(judge(Buffer.from("1"), { signal: true })).rejects.toThrow(TypeError);
});
