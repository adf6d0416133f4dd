// Builds dist/ from assembly/ and src/. docs/architecture.md says which host gets which file.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import asc from "assemblyscript/asc";
import { build } from "esbuild";
import { inlining } from "./inline.mjs";

const { targets } = JSON.parse(readFileSync("asconfig.json", "utf8"));
for (const target of Object.keys(targets)) {
  const [kernel] = target.split("-");
  const { error } = await asc.main([`assembly/${kernel}/index.ts`, "--target", target], {
    stderr: process.stderr,
    transforms: [inlining(kernel)],
  });
  if (error) throw error;
}

for (const folder of ["dist", "build/types"]) await rm(folder, { recursive: true, force: true });

const NOTICE =
  "magic-square-wasm, MIT. Bundles @assemblyscript/loader, Apache-2.0: see LICENSE-loader and NOTICE-loader.";
const common = {
  bundle: true,
  platform: "node",
  target: "es2022",
  loader: { ".wasm": "base64" },
  banner: { js: `/*! ${NOTICE} */` },
};
// These are split, so that both entries share one copy of the library. The checker counts as a third, which gives it a
// chunk apart from the generator's. A bundler can then leave out whichever is not used.
const entryPoints = { index: "src/index.ts", node: "src/node/index.ts", verify: "src/verify/index.ts" };
const entries = { entryPoints, format: "esm", splitting: true };
// Jest cannot run import() without a flag, and in the command it would start Node's slow module loader.
const commonJs = { format: "cjs", supported: { "dynamic-import": false } };

await build({ ...common, entryPoints: ["src/node/parallel/worker.ts"], minify: true, outfile: "build/worker.txt" });
await build({ ...common, ...entries, outdir: "dist" });

// esbuild cannot split CommonJS, so each file above is converted by itself.
const modules = readdirSync("dist").map((name) => `dist/${name}`);
await build({ ...commonJs, entryPoints: modules, platform: "node", target: common.target, outdir: "dist/cjs" });
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs", "sideEffects": false }\n');

// Edge runtimes compile only imported wasm, which each spells in its own way.
mkdirSync("dist/wasm");
for (const [host, suffix] of Object.entries({ workerd: "", "edge-light": "?module" })) {
  const importWasm = ({ path }) => {
    copyFileSync(`build/${basename(path)}`, `dist/wasm/${basename(path)}`);
    return { path: `../wasm/${basename(path)}${suffix}`, external: true, sideEffects: false };
  };
  const plugin = { name: "import-wasm", setup: (bundler) => bundler.onResolve({ filter: /\.wasm$/ }, importWasm) };
  // Their MessageChannel throws, or gives timers no turn, so src/common/turns.ts must not find one.
  const define = { MessageChannel: "globalThis.noMessageChannel" };
  await build({ ...common, ...entries, define, plugins: [plugin], outdir: `dist/${host}` });
}

await build({
  ...common,
  entryPoints: ["src/index.ts"],
  platform: "browser",
  globalName: "MagicSquare",
  minify: true,
  outfile: "dist/magic-square.min.js",
});

// The command is minified, since Node parses it at every start. It loads `verify` from a second file when it needs that.
const command = { ...common, ...commonJs, external: ["cli-progress"], minify: true };
const loadVerify = () => ({ path: "./cli-verify.cjs", external: true });
const keepVerifyApart = {
  name: "keep-verify-apart",
  setup: (bundler) => bundler.onResolve({ filter: /^\.\/verify\.js$/ }, loadVerify),
};
await build({ ...command, entryPoints: ["src/cli/main.ts"], plugins: [keepVerifyApart], outfile: "dist/cli.cjs" });
await build({ ...command, entryPoints: ["src/cli/verify.ts"], outfile: "dist/cli-verify.cjs" });

// This lets the types compile in a program that has neither the DOM's nor Node's.
const WEB_TYPES =
  "declare global { interface ReadableStream<R = any> {} interface WritableStream<W = any> {} interface AbortSignal {} interface URL {} interface Blob {} }\n";

/** Ships a declaration file and those it imports, none of which may mention a kernel. */
function shipTypes(file, ending = "") {
  if (existsSync(`dist/types/${file}`)) return;
  const text = readFileSync(`build/types/${file}`, "utf8");
  if (/WebAssembly\.|\/build\//.test(text)) throw new Error(`the public types reach ${file}: mark the way @internal`);
  mkdirSync(dirname(`dist/types/${file}`), { recursive: true });
  writeFileSync(`dist/types/${file}`, text + ending);
  for (const [, path] of text.matchAll(/"(\.[^"]*)\.js"/g)) shipTypes(join(dirname(file), `${path}.d.ts`));
}

execSync("tsc --project .scripts/tsconfig.types.json", { stdio: "inherit" });
for (const entry of ["index.d.ts", "node/index.d.ts"]) shipTypes(entry, WEB_TYPES);
await cp("dist/types", "dist/cjs/types", { recursive: true });

// The loader's own package leaves these out.
for (const name of ["LICENSE", "NOTICE"]) copyFileSync(`node_modules/assemblyscript/${name}`, `dist/${name}-loader`);
