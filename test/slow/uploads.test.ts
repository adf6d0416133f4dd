// What a server throws away does not stay in its memory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/helpers";
import { EARLY_ENDS, PROTOCOLS, startUpload } from "../support/uploads";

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
