// A browser reads no answer until it has sent its whole body, which no client of Node's imitates.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../bench/chromium";
import { THREE } from "../support/helpers";
import { changed, serverOf } from "../support/server";
import { EARLY_ENDS, FORM_SERVER, listen, UPLOAD_SERVER, verifyGzipped } from "../support/uploads";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const BAD_ROWS = "8,1,6\n3,x,7\n";

async function pageAt(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  return page;
}

/** Opens a page of that server, and gives a function that uploads a text from there, repeated up to a size. */
async function uploaderAt(url) {
  const page = await pageAt(url);
  async function upload([text, bytes]) {
    const body = text.repeat(Math.ceil(bytes / text.length));
    const response = await fetch("/", { method: "POST", body, signal: AbortSignal.timeout(20_000) });
    return [response.status, await response.text()];
  }
  return (text, bytes) => page.evaluate(upload, [text, bytes]);
}

test.each(Object.entries(EARLY_ENDS))("after %s, each upload gets its answer", async (_name, ending) => {
  const { server, port } = await listen("http", async (request, response) => {
    if (request.method === "GET") return response.end("A page");
    response.end(`${await ending.check(request)} for ${request.socket?.remoteAddress}`);
  });
  server.keepAliveTimeout = 0; // Otherwise the server ends a stalled upload after some seconds, which would hide it.
  const upload = await uploaderAt(`http://127.0.0.1:${port}/`);
  for (const bytes of [1e6, 30e6, 1e6]) {
    expect(await upload(ending.text, bytes)).toEqual([200, `${ending.answer} for 127.0.0.1`]);
  }
});

describe("the manual's server", () => {
  const server = serverOf(UPLOAD_SERVER);

  test("answers a bad upload, one that is too large, and a good one after them", async () => {
    const upload = await uploaderAt(server.url);
    expect(await upload(BAD_ROWS, 9e6)).toEqual([422, expect.stringContaining("line 2")]);
    expect(await upload(THREE, 11e6)).toEqual([413, expect.stringContaining("too large")]);
    expect(await upload(THREE, 1)).toEqual([200, expect.stringContaining('"valid":true')]);
  });
});

describe.each([
  ["as it is printed", FORM_SERVER, 9e6],
  ["with room for more", changed(FORM_SERVER, { "MAX_BYTES = 10_000_000": "MAX_BYTES = 40_000_000" }), 30e6],
])("the manual's recipe for forms, %s,", (_name, program, bytes) => {
  const server = serverOf(program);

  test("answers a form with a large bad file and then a good one", async () => {
    const page = await pageAt(server.url);
    await page.setContent(`<form method="post" enctype="multipart/form-data">
      <input type="file" name="squares" multiple><button>Check</button></form>`);
    await page.locator("input").setInputFiles([
      { name: "bad.csv", mimeType: "text/csv", buffer: Buffer.alloc(bytes, BAD_ROWS) },
      { name: "good.csv", mimeType: "text/csv", buffer: Buffer.from(THREE) },
    ]);
    const [response] = await Promise.all([page.waitForResponse(server.url), page.locator("button").click()]);
    expect(await response.json()).toMatchObject([{ error: 'line 2: "x" is not a number' }, { valid: true }]);
  });
});

test("a bad upload that is compressed gets its answer, where the request is resumed", async () => {
  const { server, port } = await listen("http", async (request, response) => {
    if (request.method === "GET") return response.end("A page");
    response.end(await verifyGzipped(request, AbortSignal.timeout(30_000)).catch(({ kind }) => kind));
  });
  server.keepAliveTimeout = 0;
  const page = await pageAt(`http://127.0.0.1:${port}/`);
  async function upload(start) {
    const noise = Array.from({ length: 400 }, () => crypto.getRandomValues(new Uint8Array(65_536)));
    const compressed = new Blob([start, ...noise]).stream().pipeThrough(new CompressionStream("gzip"));
    const body = await new Response(compressed).blob();
    return (await fetch("/", { method: "POST", body, signal: AbortSignal.timeout(20_000) })).text();
  }
  expect(await page.evaluate(upload, BAD_ROWS.repeat(10_000))).toBe("bad cell");
});
