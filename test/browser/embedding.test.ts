import { createHash } from "node:crypto";
import { magicSquare } from "magic-square-wasm";
import { beforeAll, expect, test } from "vitest";
import { expectSame } from "../support/helpers";
import { emptyProject } from "../support/install";
import { squareOf, textOf } from "../support/oracle";
import { useBrowser } from "./support";

const project = emptyProject();
const open = useBrowser(project.folder);

const UNBUILT = "./node_modules/magic-square-wasm/dist/index.js";

const job = (specifier) => `
  import { magicSquare, verify, verifyStream, wasmInt32Array } from "${specifier}";
  async function job() {
    const square = magicSquare(1001);
    const digest = await crypto.subtle.digest("SHA-256", await new Response(square.stream()).arrayBuffer());
    return {
      digest: Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join(""),
      valid: [verify(square.fill(wasmInt32Array(1001 ** 2))).valid, (await verifyStream(square.stream())).valid],
      isolated: crossOriginIsolated,
    };
  }`;
const worker = (specifier) => `${job(specifier)} job().then(postMessage);`;
const main = (specifier, workerFile) => `${job(specifier)}
  const worker = new Worker(new URL("./${workerFile}", import.meta.url), { type: "module" });
  window.results = Promise.all([job(), new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)))]);`;
const page = (script) => `<!doctype html><script type="module" src="./${script}"></script>`;
const withPolicy = (sources) =>
  `<meta http-equiv="Content-Security-Policy" content="script-src ${sources}">${page("small.js")}`;

beforeAll(() => {
  project.installPacked();
  project.write({
    "index.html": page("main.js"),
    "main.js": main("magic-square-wasm", "worker.js"),
    "worker.js": worker("magic-square-wasm"),
    "esbuild.html": page("esbuild/main.js"),
    "plain.html": `<!doctype html><script type="module">${main(UNBUILT, "plain-worker.js")}</script>`,
    "plain-worker.js": worker(UNBUILT),
    "small.js": `import { magicSquare } from "${UNBUILT}";
      try { window.result = magicSquare(1).toText(); } catch (error) { window.result = error.message; }`,
    "classic.html": '<!doctype html><script src="./node_modules/magic-square-wasm/dist/magic-square.min.js"></script>',
    "allowed.html": withPolicy("'self' 'wasm-unsafe-eval'"),
    "forbidden.html": withPolicy("'self'"),
  });
  project.sh("vite build --base ./ --outDir vite");
  project.sh("esbuild main.js worker.js --bundle --format=esm --outdir=esbuild");
});

test.each(["/vite/", "/esbuild.html", "/plain.html"])("%s works on the main thread and in a worker", async (path) => {
  const csv = textOf(squareOf(1001, "luoshu"), "csv", 1001);
  const expected = { digest: createHash("sha256").update(csv).digest("hex"), valid: [true, true], isolated: false };
  expect(await (await open(path)).evaluate(() => window.results)).toEqual([expected, expected]);
});

test("where WebAssembly is forbidden or missing, the error says so", async () => {
  const result = async (...args) => (await open(...args)).evaluate(() => window.result);
  expect(await result("/allowed.html")).toBe("1\n");
  expect(await result("/forbidden.html")).toMatch(/needs WebAssembly with SIMD.*'wasm-unsafe-eval'/);
  expect(await result("/allowed.html", { before: "delete window.WebAssembly" })).toMatch(/needs WebAssembly/);
});

test.each([3, 20, 150])("hundreds of checks of order %i can run at once", async (order) => {
  const valid = await (await open("/allowed.html")).evaluate(`import("${UNBUILT}").then(async (library) => {
    const checks = Array.from({ length: 500 }, () => library.verifyStream(library.magicSquare(${order}).stream()));
    return (await Promise.all(checks)).filter((report) => report.valid).length;
  })`);
  expect(valid).toBe(500);
});

test("one classic script defines MagicSquare, whose streams let timers run", async () => {
  const page = await open("/classic.html");
  expect(await page.evaluate("MagicSquare.verify(MagicSquare.magicSquare(101).toArray()).valid")).toBe(true);
  const endless = `MagicSquare.magicSquare(94906265).stream()
    .pipeTo(new WritableStream(), { signal: AbortSignal.timeout(50) }).catch((error) => error.name)`;
  expect(await page.evaluate(endless)).toBe("TimeoutError");
});

test("that script reads the title 3 × 3 on a page that declares no charset", async () => {
  const page = await open("/classic.html");
  const text = "3 × 3\n8 1 6\n3 5 7\n4 9 2";
  const found = await page.evaluate((typed) => [document.characterSet, window.MagicSquare.verify(typed).valid], text);
  expect(found).toEqual(["windows-1252", true]);
});

test.each([4, 5, 101, 1000])("a seed gives the square of order %i that it gives in Node", async (order) => {
  const page = await open("/classic.html");
  expectSame(
    await page.evaluate(`MagicSquare.magicSquare(${order}, { seed: 7 }).toText()`),
    magicSquare(order, { seed: 7 }).toText(),
  );
});
