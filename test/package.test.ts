import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "./support/helpers";

const inNode = (program) => execFileSync(process.execPath, ["-e", program], { cwd: ROOT, encoding: "utf8" });

test("the main entry bundles for a browser, in at most 20 KB minified and gzipped", () => {
  const options = { bundle: true, minify: true, format: "esm", platform: "browser", write: false };
  const [bundle] = buildSync({ entryPoints: ["dist/index.js"], absWorkingDir: ROOT, ...options }).outputFiles;
  expect(gzipSync(bundle.contents, { level: 9 }).length).toBeLessThanOrEqual(20_000);
});

test("require works, and nothing is compiled until a cell is wanted", () => {
  const program = `
    const real = WebAssembly;
    delete globalThis.WebAssembly;
    const square = require("magic-square-wasm").magicSquare(3);
    require("magic-square-wasm/node");
    globalThis.WebAssembly = real;
    console.log(square.at(0, 0));`;
  expect(inNode(program)).toMatch(/4/);
});
