// What an upload costs a server in memory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { npyFile, ROOT, range } from "../support/helpers";
import { serverOf } from "../support/server";
import { EARLY_ENDS, PROTOCOLS, startUpload, UPLOAD_SERVER } from "../support/uploads";
import { drawing } from "../support/wrong-squares";

test.each(Object.keys(PROTOCOLS))("over %s, throwing away 1 GB takes under 200 MB", async (protocol) => {
  const program = `
    import { createServer } from "node:${protocol}";
    import { verifyStream } from "magic-square-wasm";
    const server = createServer((request, response) => {
      request.on("end", () => process.send(1024 * process.resourceUsage().maxRSS));
      verifyStream(request).catch(() => response.writeHead(422).end());
    });
    server.listen(0, "127.0.0.1", () => process.send(server.address().port));`;
  const options = { cwd: ROOT, stdio: ["ignore", "inherit", "inherit", "ipc"] };
  const server = spawn(process.execPath, ["--input-type=module", "-e", program], options);
  onTestFinished(() => void server.kill());
  const [port] = await once(server, "message");
  const { upload, status } = startUpload(protocol, port, 1e9);
  Readable.from(new Array(1000).fill(Buffer.alloc(1e6, EARLY_ENDS["a bad cell"].text))).pipe(upload);
  const [peakBytes] = await once(server, "message");
  expect(await status).toBe(422);
  expect(peakBytes).toBeLessThan(200e6);
});

function rowsOfLargestOrder() {
  const below = drawing(1514);
  return range(0, 5)
    .map(() => range(0, 100_000).map(() => 1e9 + below(2e9)))
    .join("\n");
}

const repeated = (text) => Buffer.alloc(10_000_000, text);
const wideRows = (cell) => repeated(`${cell.repeat(999_000)}\n`);
const NPY_FIELDS = "{'descr': '<i8', 'fortran_order': False, 'shape': (100000, 100000), }";

describe.each([
  ["five rows of order 100,000", rowsOfLargestOrder, 150],
  ["an npy header of that order", () => npyFile(NPY_FIELDS, Buffer.alloc(9e6, 7)), 150],
  ["one long line", () => repeated("7"), 150],
  ["wide rows of numbers", () => wideRows("12,"), 350],
  ["wide rows of words", () => wideRows("ab,"), 350],
])("the manual's server, given %s,", (_name, bodyOf, megabytes) => {
  const server = serverOf(`${UPLOAD_SERVER}
    process.stdin.on("data", () => console.log(1024 * process.resourceUsage().maxRSS));`);

  test(`refuses it in under ${megabytes} MB`, async () => {
    expect((await fetch(server.url, { method: "POST", body: bodyOf() })).status).toBe(422);
    server.child.stdin.write("\n");
    expect(Number(String(await once(server.child.stdout, "data")))).toBeLessThan(megabytes * 1e6);
  });
});
