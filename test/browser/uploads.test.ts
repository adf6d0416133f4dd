// A browser reads no answer until it has sent its whole body, which no client of Node's imitates.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../bench/chromium";
import { THREE } from "../support/helpers";
import { manualsServer } from "../support/server";
import { EARLY_ENDS, listen } from "../support/uploads";

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Opens a page of that server, and gives a function that uploads a text from there, repeated up to a size. */
async function uploaderAt(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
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
  const server = manualsServer("verify.md");

  test("answers a bad upload, one that is too large, and a good one after them", async () => {
    const upload = await uploaderAt(server.url);
    expect(await upload("8,1,6\n3,x,7\n", 30e6)).toEqual([422, expect.stringContaining("line 2")]);
    expect(await upload(THREE, 101e6)).toEqual([413, expect.stringContaining("too large")]);
    expect(await upload(THREE, 1)).toEqual([200, expect.stringContaining('"valid":true')]);
  });
});
