// Checking a server's request. browser/uploads.test.ts has a real browser for the client.
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { eventually, THREE } from "./support/helpers";
import { manualsServer } from "./support/server";
import { EARLY_ENDS, JUDGES, listen, PROTOCOLS, startUpload } from "./support/uploads";

const FIRST_BYTES = 100_000;
const ALL_BYTES = 3_000_000;

describe.each(Object.keys(PROTOCOLS))("a request over %s", (protocol) => {
  /** Sends the start of a body, and gives both ends of the exchange. */
  async function underWay(start) {
    const { server, port } = await listen(protocol);
    const client = startUpload(protocol, port, ALL_BYTES);
    client.upload.write(start);
    const [request, response] = await once(server, "request");
    return { ...client, request, response };
  }

  describe.each(Object.entries(EARLY_ENDS))("whose check ends by %s", (_name, { text, check, answer }) => {
    async function checked() {
      const exchange = await underWay(Buffer.alloc(FIRST_BYTES, text));
      expect(await check(exchange.request)).toBe(answer);
      return exchange;
    }

    test("is answered before its end, keeps its socket, and is read to its end", async () => {
      const { request, response, upload, status } = await checked();
      expect(request.socket.remoteAddress).toBe("127.0.0.1");
      response.writeHead(422).end();
      expect(await status).toBe(422);
      upload.write(Buffer.alloc(ALL_BYTES - FIRST_BYTES));
      if (protocol === "http2") upload.end();
      await eventually(() => expect(request.readableEnded).toBe(true));
    });

    // Vitest fails the run if an error is left unhandled.
    test("causes no error when its client leaves", async () => {
      const { request, leave } = await checked();
      const closed = new Promise((resolve) => request.once("close", resolve));
      leave();
      await closed;
      await setImmediate();
    });

    test("can be turned away", async () => {
      const { request, upload } = await checked();
      if (protocol === "http2") request.stream.close();
      else request.destroy();
      await eventually(() => expect(upload.closed).toBe(true));
    });
  });

  test.each(JUDGES)("that has stalled can be answered once its check has timed out (%#)", async (judge) => {
    const { request, response, status } = await underWay("8 1 6\n");
    await expect(judge(request, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
    response.writeHead(408).end();
    expect(await status).toBe(408);
  });
});

describe("the manual's server for uploads", () => {
  const server = manualsServer("verify.md", (recipe) => recipe.replace("MAX_MS = 30_000", "MAX_MS = 3000"));
  const post = (length) => startUpload("http", Number(new URL(server.url).port), length);

  async function answerTo(body) {
    const response = await fetch(server.url, { method: "POST", body, duplex: "half" });
    return [response.status, await response.json()];
  }

  test("answers with a report, or with why there is none", async () => {
    expect(await answerTo(THREE)).toMatchObject([200, { valid: true, sum: "15" }]);
    expect(await answerTo("8 1 6\n3 x 7\n4 9 2")).toEqual([422, { error: 'line 2: "x" is not a number' }]);
    expect(await answerTo(new Blob([THREE]).stream())).toEqual([411, { error: expect.stringMatching(/length/i) }]);
  });

  test.each([
    ["stalls", 1000, 408],
    ["is too large", 100_000_001, 413],
  ])("turns away an upload that %s", async (_name, length, expected) => {
    const { upload, status } = post(length);
    expect(await status).toBe(expected);
    await eventually(() => expect(upload.destroyed).toBe(true));
  });

  test("outlives a client that leaves midway", async () => {
    const { upload } = post(1000);
    await once(upload.end("8 1 6\n").resume(), "close");
    expect(await answerTo(THREE)).toMatchObject([200, { valid: true }]);
  });
});
