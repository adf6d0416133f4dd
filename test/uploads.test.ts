// Checking a server's request. browser/uploads.test.ts has a real browser for the client.
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { magicSquare, verifyStream } from "magic-square-wasm";
import { describe, expect, onTestFinished, test } from "vitest";
import { bytesOf, eventually, THREE } from "./support/helpers";
import { changed, serverOf } from "./support/server";
import { EARLY_ENDS, FORM_SERVER, JUDGES, listen, PROTOCOLS, startUpload, UPLOAD_SERVER } from "./support/uploads";

const FIRST_BYTES = 100_000;
const ALL_BYTES = 3_000_000;

/** Sends the start of a body, and gives both ends of the exchange. */
async function underWay(protocol, start, length = ALL_BYTES) {
  const { server, port } = await listen(protocol);
  const client = startUpload(protocol, port, length);
  client.upload.write(start);
  const [request, response] = await once(server, "request");
  return { ...client, request, response };
}

describe.each(Object.keys(PROTOCOLS))("a request over %s", (protocol) => {
  describe.each(Object.entries(EARLY_ENDS))("whose check ends by %s", (_name, { text, check, answer }) => {
    async function checked() {
      const exchange = await underWay(protocol, Buffer.alloc(FIRST_BYTES, text));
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
    const { request, response, status } = await underWay(protocol, "8 1 6\n");
    await expect(judge(request, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({ name: "TimeoutError" });
    response.writeHead(408).end();
    expect(await status).toBe(408);
  });
});

const SHORT_TIME = { "MAX_MS = 30_000": "MAX_MS = 3000" };
const BAD_ROWS = "8,1,6\n3,x,7\n".repeat(1000);

const postTo = ({ url }, length, type) => startUpload("http", Number(new URL(url).port), length, type);

async function answerOf({ url }, body) {
  const response = await fetch(url, { method: "POST", body, duplex: "half" });
  return [response.status, await response.json()];
}

describe("the manual's server for uploads", () => {
  const server = serverOf(changed(UPLOAD_SERVER, SHORT_TIME));
  const answerTo = (body) => answerOf(server, body);

  test("answers with a report, or with why there is none", async () => {
    expect(await answerTo(THREE)).toMatchObject([200, { valid: true, sum: "15" }]);
    expect(await answerTo("8 1 6\n3 x 7\n4 9 2")).toEqual([422, { error: 'line 2: "x" is not a number' }]);
    expect(await answerTo(new Blob([THREE]).stream())).toEqual([411, { error: expect.stringMatching(/length/i) }]);
  });

  test("refuses the first rows of too large a square", async () => {
    const rows = magicSquare(1001).toText({ rows: [0, 5] });
    expect(await answerTo(rows)).toEqual([422, { error: expect.stringContaining("up to 1,000, not 1,001") }]);
  });

  test.each([
    ["stalls", 1000, 408],
    ["is too large", 10_000_001, 413],
  ])("turns away an upload that %s", async (_name, length, expected) => {
    const { upload, status } = postTo(server, length);
    expect(await status).toBe(expected);
    await eventually(() => expect(upload.destroyed).toBe(true));
  });

  test("outlives a client that leaves midway", async () => {
    const { upload } = postTo(server, 1000);
    await once(upload.end("8 1 6\n").resume(), "close");
    expect(await answerTo(THREE)).toMatchObject([200, { valid: true }]);
  });
});

describe.each([
  ["goes on", ""],
  ["is closing", `server.once("request", () => server.close());`],
])("the manual's server, where it %s,", (_name, ending) => {
  const server = serverOf(changed(UPLOAD_SERVER, SHORT_TIME) + ending);

  test("cuts off a client that sends on after its answer", async () => {
    const { upload, status } = postTo(server, 1_000_000);
    upload.write(BAD_ROWS);
    expect(await status).toBe(422);
    const dripping = setInterval(() => upload.write("7"), 100);
    onTestFinished(() => clearInterval(dripping));
    await eventually(() => expect(upload.destroyed).toBe(true));
    if (ending) await eventually(() => expect(server.child.exitCode).toBe(0));
  });
});

const FORM_TYPE = "multipart/form-data; boundary=edge";
const OPENING = '--edge\r\nContent-Disposition: form-data; name="square"; filename="a.csv"\r\n\r\n';

function formOf(files) {
  const form = new FormData();
  for (const file of files) form.append("square", new Blob([file]));
  return form;
}

describe("the manual's recipe for forms", () => {
  const server = serverOf(changed(FORM_SERVER, SHORT_TIME));
  const answerTo = (...files) => answerOf(server, formOf(files));

  test("gives each file its verdict or its error, within the server's limit on the order", async () => {
    expect(await answerTo(BAD_ROWS.repeat(100), THREE, magicSquare(1001).toText({ rows: [0, 5] }))).toMatchObject([
      200,
      [{ error: 'line 2: "x" is not a number' }, { valid: true }, { error: expect.stringContaining("up to 1,000") }],
    ]);
  });

  test("says so where it leaves files out", async () => {
    const [, verdicts] = await answerTo(...new Array(12).fill(THREE));
    expect(verdicts).toMatchObject([...new Array(10).fill({ valid: true }), { error: "only ten files are checked" }]);
  });

  describe.each([
    ["is being checked", "8 1 6\n"],
    ["has been refused", BAD_ROWS],
  ])("in a file that %s", (_name, start) => {
    test("a client can leave, and the server goes on", async () => {
      const { upload } = postTo(server, 1_000_000, FORM_TYPE);
      await once(upload.end(OPENING + start).resume(), "close");
      expect(await answerTo(THREE)).toMatchObject([200, [{ valid: true }]]);
    });

    test("a client that stalls is turned away", async () => {
      const { upload, status } = postTo(server, 1_000_000, FORM_TYPE);
      upload.write(OPENING + start);
      expect(await status).toBe(408);
      await eventually(() => expect(upload.destroyed).toBe(true));
    });
  });
});

describe("the manual's recipe for forms, as it is printed,", () => {
  const server = serverOf(FORM_SERVER);
  const typed = (text, type) => new Blob([text], { type });
  const BAD_PART = "--edge\r\nno header\r\n\r\n8 1 6\r\n";

  test.each([
    ["a form without its enctype", new URLSearchParams({ square: "a.csv" }), /no file came.*enctype/],
    ["a body that is no form", typed(THREE, "text/csv"), /Unsupported content type: text\/csv/],
    ["a body with no type", typed(THREE), /Missing Content-Type/],
    ["a form with no boundary", typed(THREE, "multipart/form-data"), /Boundary not found/],
    ["a form that is cut short", typed(`${OPENING}8 1 6`, FORM_TYPE), /Unexpected end of form/],
    ["a form whose parts are damaged", typed(`${BAD_PART.repeat(3)}--edge--`, FORM_TYPE), /Malformed part header/],
  ])("names the cause for %s, and goes on", async (_name, body, cause) => {
    expect(await answerOf(server, body)).toEqual([400, { error: expect.stringMatching(cause) }]);
    expect(await answerOf(server, formOf([THREE]))).toMatchObject([200, [{ valid: true }]]);
  });
});

test("a request that has already been read is empty, and its bytes are not", async () => {
  const { request } = await underWay("http", THREE, THREE.length);
  const body = await bytesOf(request);
  await expect(verifyStream(request)).rejects.toThrow("the file is empty");
  expect((await verifyStream(body)).valid).toBe(true);
});
