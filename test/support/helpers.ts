import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import fc from "fast-check";
import { expect, onTestFinished, vi } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = join(ROOT, "dist/cli.cjs");

/** Seeded, so that a failure repeats. Set SEED to explore further. */
export function check(property, numRuns) {
  return fc.assert(property, { seed: Number(process.env.SEED ?? 1514), numRuns });
}

/** Draws each of the choices equally often. */
export const oneOf = (choices) => fc.noBias(fc.constantFrom(...choices));

export const sum = (cells) => cells.reduce((total, cell) => total + cell, 0);

export const columnsOf = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]));

export const range = (start, end) => Array.from({ length: end - start }, (_, index) => start + index);

/** `toEqual` on millions of cells is slow, and its diff unreadable. */
export function expectSame(actual, expected, label) {
  if (actual === expected) return;
  let at = 0;
  while (at < expected.length && actual[at] === expected[at]) at++;
  if (at === expected.length && actual.length === at) return;
  const around = (cells) => ({
    at,
    length: cells.length,
    near: [...cells.slice(Math.max(at - 20, 0), at + 20)].join(),
  });
  expect(around(actual), label).toEqual(around(expected));
}

export async function bytesOf(stream) {
  return Buffer.concat(await chunksOf(stream));
}

export async function chunksOf(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
}

/** A file's bytes, cut into chunks whose sizes repeat `sizes`. */
export async function* inChunks(content, sizes = [Number.POSITIVE_INFINITY]) {
  const bytes = Buffer.from(content);
  for (let at = 0, turn = 0; at < bytes.length; at += sizes[turn++ % sizes.length]) {
    yield bytes.subarray(at, at + sizes[turn % sizes.length]);
  }
}

export function npyFile(fields, data, version = 1) {
  const header = Buffer.from(`${fields}\n`);
  const length = Buffer.alloc(version === 1 ? 2 : 4);
  length.writeUInt16LE(header.length);
  return Buffer.concat([Buffer.from("\x93NUMPY", "latin1"), Buffer.of(version, 0), length, header, data]);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "magic-square-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function run(args, input = "", options = {}) {
  const settings = { input, encoding: "utf8", maxBuffer: 2 ** 28, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], settings);
  return { status, stdout, stderr };
}

/** Runs a line such as `magic-square 5 | magic-square verify` with no shell. The status is the highest of them. */
export async function runLine(line, cwd = ROOT) {
  const commands = line.split(" | ").map((command) => {
    const [name, ...args] = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    expect(["magic-square", "node"]).toContain(name);
    return startNode(name === "node" ? args : [COMMAND, ...args], { cwd });
  });
  commands[0].child.stdin.end();
  for (const [index, { child }] of commands.slice(1).entries()) commands[index].child.stdout.pipe(child.stdin);
  const stdout = String(await bytesOf(commands.at(-1).child.stdout));
  const endings = await Promise.all(commands.map(({ ended }) => ended));
  return { status: Math.max(...endings.map(([status]) => status ?? Number.NaN)), stdout };
}

/** What Node prints, when it is started in the project's folder. It must succeed, and warn of nothing. */
export function inNode(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

const PERMISSION = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";
/** Node's flags under which it may read the project's folder, and do nothing else. */
export const FEW_RIGHTS = [PERMISSION, `--allow-fs-read=${join(ROOT, "*")}`, "--no-warnings"];

export const start = (args, options = {}) => startNode([COMMAND, ...args], options);

function startNode(args, options) {
  const child = spawn(process.execPath, args, options);
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, ended: once(child, "close") };
}

/** A folder whose one file, "a", holds "old"; and a check that it is still so. */
export function folderWithOldFile() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "a"), "old");
  return [folder, () => expect([readdirSync(folder), read(folder, "a")]).toEqual([["a"], "old"])];
}

/** Options for `run` and `start` that run some code first, with `fs` in scope, to stage what is hard to cause. */
export function withHook(code) {
  const hook = join(scratchFolder(), "hook.cjs");
  writeFileSync(hook, `const fs = require("node:fs"); ${code}`);
  return { env: { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(hook)}` } };
}

/** A hook's code that throws one of the system's errors. */
export function throwing(code) {
  const [errno] = [...getSystemErrorMap()].find(([, [name]]) => name === code);
  return `throw Object.assign(new Error(), { code: "${code}", errno: ${errno} });`;
}

/** A hook's code that tells the command that it runs on Windows. */
export const AS_ON_WINDOWS = `require("node:os"); Object.defineProperty(process, "platform", { value: "win32" });`;

/** Waits until the expectations hold, for as long as a slow machine may need. */
export const eventually = (expectations) => vi.waitFor(expectations, { timeout: 50_000, interval: 5 });

export const read = (...path) => readFileSync(join(...path), "utf8");
export const modeOf = (...path) => statSync(join(...path)).mode & 0o7777;

export const THREE = "4,9,2\n3,5,7\n8,1,6\n";

/** Lasts long enough to be interrupted, yet fits a small disk. */
export const SLOW_JOB = ["12000001", "--columns", "0"];
