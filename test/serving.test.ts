// The manual's HTTP handler, as it is printed there, with curl as its client.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { COMMAND, has, ROOT, scratchFolder, shell } from "./support/helpers";

const [, recipe] = readFileSync(join(ROOT, "docs/large.md"), "utf8").match(/```js\n(.*?)```/s);
const length = Number(magicSquare(5001).byteLength());
let server;
let url;

beforeAll(async () => {
  const options = { cwd: ROOT, env: { ...process.env, PORT: "0" } };
  server = spawn(process.execPath, ["--input-type=module", "-e", recipe], options);
  url = String(await once(server.stdout, "data")).trim();
});
afterAll(() => void server.kill());

test.runIf(has("curl --version"))("curl resumes a broken download, and the file verifies", () => {
  const curl = `curl --silent --noproxy "*" ${url}`;
  const script = `${curl} | head -c 70000003 > a.csv; ${curl} -C - -o a.csv -w "%{http_code} %{size_download} "`;
  const { stdout } = shell(`${script} && "${COMMAND}" verify a.csv`, scratchFolder());
  expect(stdout).toMatch(RegExp(`^206 ${length - 70_000_003} Valid`));
});

test("it gives the length, and a range with both ends, and refuses one past the end", async () => {
  const get = (range) => fetch(url, { headers: { range } });
  expect((await fetch(url, { method: "HEAD" })).headers.get("content-length")).toBe(String(length));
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
  const head = await fetch(url, { method: "HEAD", headers: { range: "bytes=3-11" } });
  expect([head.status, head.headers.get("content-length")]).toEqual([200, String(length)]);
  async function statusIf(validator) {
    const response = await fetch(url, { headers: { range: "bytes=3-11", "if-range": validator } });
    await response.body.cancel();
    return response.status;
  }
  const etag = head.headers.get("etag");
  const validators = [etag, '"another"', `W/${etag}`, "Fri, 01 Jan 2027 00:00:00 GMT"];
  expect(await Promise.all(validators.map(statusIf))).toEqual([206, 200, 200, 200]);
});
