// A browser reads no answer until it has sent its whole body, which no client of Node's imitates.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../bench/chromium";
import { THREE } from "../support/helpers";
import { changed, serverOf } from "../support/server";
import { EARLY_ENDS, FORM_SERVER, listen, UPLOAD_SERVER } from "../support/uploads";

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

const fileOf = (name, buffer) => ({ name, mimeType: "text/csv", buffer });

async function submit({ url }, attributes, files) {
  const page = await pageAt(url);
  await page.setContent(`<form method="post" ${attributes}>
    <input type="file" name="squares" multiple><button>Check</button></form>`);
  await page.locator("input").setInputFiles(files);
  const [response] = await Promise.all([page.waitForResponse(url), page.locator("button").click()]);
  return response;
}

describe.each([
  ["as it is printed", FORM_SERVER, 9e6],
  ["with room for more", changed(FORM_SERVER, { "MAX_BYTES = 10_000_000": "MAX_BYTES = 40_000_000" }), 30e6],
])("the manual's recipe for forms, %s,", (_name, program, bytes) => {
  const server = serverOf(program);

  test("answers a form with a large bad file and then a good one", async () => {
    const files = [fileOf("bad.csv", Buffer.alloc(bytes, BAD_ROWS)), fileOf("good.csv", Buffer.from(THREE))];
    const response = await submit(server, 'enctype="multipart/form-data"', files);
    expect(await response.json()).toMatchObject([{ error: 'line 2: "x" is not a number' }, { valid: true }]);
  });
});

describe("the manual's recipe for forms", () => {
  const server = serverOf(FORM_SERVER);

  test("tells a form without its enctype what it lacks", async () => {
    const response = await submit(server, "", [fileOf("good.csv", Buffer.from(THREE))]);
    expect([response.status(), await response.text()]).toEqual([400, expect.stringContaining("enctype")]);
  });
});
