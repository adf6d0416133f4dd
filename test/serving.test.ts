// The manual's HTTP server for ranges.
import { magicSquare, verifyStream } from "magic-square-wasm";
import { expect, test } from "vitest";
import { manualsServer } from "./support/server";

const server = manualsServer("large.md");
const length = Number(magicSquare(5001).byteLength());

test("a broken download can be resumed, and the whole verifies", async () => {
  async function* download() {
    let received = 0;
    for await (const chunk of (await fetch(server.url)).body) {
      yield chunk;
      received += chunk.length;
      if (received > 70_000_000) break;
    }
    const rest = await fetch(server.url, { headers: { range: `bytes=${received}-` } });
    expect(rest.status).toBe(206);
    yield* rest.body;
  }
  expect(await verifyStream(download())).toMatchObject({ valid: true, order: 5001 });
});

test("it gives the length, and a range with both ends, and refuses one past the end", async () => {
  const get = (range) => fetch(server.url, { headers: { range } });
  expect((await fetch(server.url, { method: "HEAD" })).headers.get("content-length")).toBe(String(length));
  const some = await get("bytes=3-11");
  expect(some.headers.get("content-range")).toBe(`bytes 3-11/${length}`);
  expect(await some.text()).toBe(
    magicSquare(5001)
      .toText({ rows: [0, 1] })
      .slice(3, 12),
  );
  expect((await get(`bytes=${length}-`)).status).toBe(416);
});

test("only a GET of the same file gets a range", async () => {
  const head = await fetch(server.url, { method: "HEAD", headers: { range: "bytes=3-11" } });
  expect([head.status, head.headers.get("content-length")]).toEqual([200, String(length)]);
  async function statusIf(validator) {
    const response = await fetch(server.url, { headers: { range: "bytes=3-11", "if-range": validator } });
    await response.body.cancel();
    return response.status;
  }
  const etag = head.headers.get("etag");
  const validators = [etag, '"another"', `W/${etag}`, "Fri, 01 Jan 2027 00:00:00 GMT"];
  expect(await Promise.all(validators.map(statusIf))).toEqual([206, 200, 200, 200]);
});
