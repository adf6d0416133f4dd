import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import manifest from "../package.json";
import { inNode, ROOT, scratchFolder } from "./support/helpers";

function browserBundleOf(names) {
  const stdin = { contents: `export ${names} from "./dist/index.js";`, resolveDir: ROOT };
  const [bundle] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  }).outputFiles;
  return bundle.text;
}

const kernel = (name) => readFileSync(join(ROOT, `build/${name}.wasm`), "base64");

test.each([
  ["{ magicSquare }", [kernel("check"), "a bracket is never closed"]],
  ["{ verify, verifyStream, verifyEach }", [kernel("generate"), kernel("random"), "MATLAB 5.0"]],
])("a bundle of %s leaves the rest out", (names, traces) => {
  for (const trace of traces) {
    expect(browserBundleOf("*").includes(trace)).toBe(true);
    expect(browserBundleOf(names).includes(trace)).toBe(false);
  }
});

test("a bundle of everything stays under 46 KB, minified and gzipped", () => {
  expect(gzipSync(browserBundleOf("*"), { level: 9 }).length).toBeLessThan(46_000);
});

test("the script for a script tag is ASCII, so that no page's charset can change it", () => {
  const bytes = readFileSync(join(ROOT, "dist/magic-square.min.js"));
  expect(bytes.filter((byte) => byte > 127).toString()).toBe("");
});

test("import and require give one copy of the library", () => {
  const program = `import("magic-square-wasm").then((imported) =>
    require("magic-square-wasm/node").writeSquare(imported.magicSquare(1), 1))`;
  expect(inNode("-e", program)).toBe("1\n");
});

test("without WebAssembly, stream throws at the call", () => {
  const program = `
    delete globalThis.WebAssembly;
    try { require("magic-square-wasm").magicSquare(3).stream(); } catch (error) { console.log(error.message); }`;
  expect(inNode("-e", program)).toMatch(/needs WebAssembly/);
});

test("require works, and nothing is compiled until a cell is wanted", () => {
  const program = `
    const real = WebAssembly;
    delete globalThis.WebAssembly;
    const square = require("magic-square-wasm").magicSquare(3);
    require("magic-square-wasm/node");
    globalThis.WebAssembly = real;
    console.log(square.at(0, 0));`;
  expect(inNode("-e", program)).toMatch(/4/);
});

test("where the host will not compile, the error gives the host's reason", () => {
  const program = `
    WebAssembly.Module = class { constructor() { throw new RangeError("the buffer is larger than 4KB"); } };
    try { require("magic-square-wasm").magicSquare(3).at(0, 0); } catch (error) { console.log(error.message); }`;
  expect(inNode("-e", program)).toMatch(/refused it: the buffer is larger than 4KB/);
});

test("every link in the packed README and manual leads to a packed file", async () => {
  // A copy is packed, without its scripts. npm 10 runs `prepare` whatever it is told, which would rebuild under the tests.
  const cwd = scratchFolder();
  const names = readdirSync(ROOT).filter((name) => !["node_modules", "build", ".git"].includes(name));
  for (const name of names) await cp(join(ROOT, name), join(cwd, name), { recursive: true });
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const pack = [process.env.npm_execpath, "pack", "--dry-run", "--json"]; // npm names its own script there.
  const listing = execFileSync(process.execPath, pack, { cwd, encoding: "utf8", stdio: "pipe" });
  const [{ files }] = Object.values(JSON.parse(listing));
  const paths = files.map(({ path }) => path);
  const links = paths
    .filter((path) => path.endsWith(".md"))
    .flatMap((page) => {
      const targets = readFileSync(join(ROOT, page), "utf8").matchAll(/(?:\]\(|<img src=")(?!http)([^#)"]+)/g);
      return Array.from(targets, ([, target]) => posix.join(posix.dirname(page), target));
    });
  expect(links).toContain("docs/verify.md");
  expect(links.filter((link) => !paths.includes(link))).toEqual([]);
});
