// Servers that check what is uploaded to them, and their clients.
import { once } from "node:events";
import * as http from "node:http";
import * as http2 from "node:http2";
import { connect } from "node:net";
import { verifyEach, verifyStream } from "magic-square-wasm";
import { onTestFinished } from "vitest";
import { chunksOf, THREE } from "./helpers";
import { changed, recipesIn } from "./server";

const [serverRecipe, formRecipe] = recipesIn("verify.md");
/** The manual's server, and the same with its recipe for forms. */
export const UPLOAD_SERVER = serverRecipe;
export const FORM_SERVER = formRecipe + changed(serverRecipe, { "await verifyStream(": "await verifyForm(" });

/** The two functions that take a source, each to its last verdict. */
export const JUDGES = [verifyStream, (...args) => chunksOf(verifyEach(...args))];

const nameOf = ({ name }) => name;

/** Aborts once the check has read a chunk, as a limit on the size would. */
function abortedMidway(request) {
  const controller = new AbortController();
  return verifyStream(request, { signal: controller.signal, onProgress: () => controller.abort() });
}

async function firstVerdict(request) {
  for await (const { valid } of verifyEach(request)) return String(valid);
}

/** The ways in which a check ends before its body does. The body repeats `text`, and `check` gives the `answer`. */
export const EARLY_ENDS = {
  "a bad cell": {
    text: "8,1,6\n3,x,7\n",
    check: (request) => verifyStream(request).catch(({ kind }) => kind),
    answer: "bad cell",
  },
  "an abort": {
    text: `${"7,".repeat(1000)}\n`,
    check: (request) => abortedMidway(request).catch(nameOf),
    answer: "AbortError",
  },
  "an abort before the start": {
    text: THREE,
    check: (request) => verifyStream(request, { signal: AbortSignal.abort() }).catch(nameOf),
    answer: "AbortError",
  },
  "leaving the loop": { text: THREE, check: firstVerdict, answer: "true" },
};

/** This uses a bare socket, since Node 20's own client stops sending once it has its answer. */
function postByHttp1(port, length, type) {
  const upload = connect(port, "127.0.0.1");
  upload.write(`POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: ${type}\r\nContent-Length: ${length}\r\n\r\n`);
  const status = new Promise((resolve) => upload.once("data", (head) => resolve(Number(String(head).split(" ")[1]))));
  return { upload, status, leave: () => upload.destroy() };
}

function postByHttp2(port, length, type) {
  const session = http2.connect(`http://127.0.0.1:${port}`);
  const upload = session.request({ ":method": "POST", "content-type": type, "content-length": length }).resume();
  const status = new Promise((resolve) => upload.once("response", (headers) => resolve(headers[":status"])));
  return { upload, status, leave: () => session.destroy() };
}

export const PROTOCOLS = {
  http: { createServer: http.createServer, post: postByHttp1 },
  http2: { createServer: http2.createServer, post: postByHttp2 },
};

/** Starts an upload of so many bytes. The caller writes them to `upload`. */
export function startUpload(protocol, port, length, type = "text/plain") {
  const client = PROTOCOLS[protocol].post(port, length, type);
  client.upload.on("error", () => {}); // Either side may cut it off.
  onTestFinished(() => void client.leave());
  return client;
}

/** Serves during one test. */
export async function listen(protocol, handle) {
  const server = PROTOCOLS[protocol].createServer(handle).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { server, port: server.address().port };
}
