// What the command does on Windows. On other systems it is told that it runs there, so only the last test is skipped.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  AS_ON_WINDOWS,
  bytesOf,
  folderWithOldFile,
  read,
  run,
  SLOW_JOB,
  start,
  THREE,
  withHook,
} from "../support/helpers";

const IS_WINDOWS = process.platform === "win32";

function onWindows(args, cwd, code = "") {
  return run(args, "", { ...withHook(AS_ON_WINDOWS + code), cwd });
}

test.each(["NUL", "nul", "./NUL"])("-o %s writes to the null device, and makes no file", (name) => {
  const [folder, expectIntact] = folderWithOldFile();
  expect(onWindows(["3", "-o", name], folder)).toEqual({ status: 0, stdout: "", stderr: "" });
  expectIntact();
});

test.each(["CON", "nul.csv", "Aux.npy", "com1", "square.csv.", "square "])("-o %j is refused", (name) => {
  const [folder, expectIntact] = folderWithOldFile();
  const { status, stderr } = onWindows(["3", "-o", name], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Windows allows no file named "${name}"`)]);
  expectIntact();
});

test.each(["null.csv", "console", "com10", "my.nul"])("-o %s is a file", (name) => {
  const [folder] = folderWithOldFile();
  expect([onWindows(["3", "-o", name], folder).status, read(folder, name)]).toEqual([0, THREE]);
});

/** A scanner that makes so many renames fail. Timers do not wait. */
const holdingFor = (refusals, code) => `
  const { renameSync } = fs;
  let refusals = ${refusals};
  globalThis.setTimeout = (resume) => setImmediate(resume);
  fs.renameSync = (...args) => {
    if (refusals-- > 0) throw Object.assign(new Error(), { code: "${code}" });
    renameSync(...args);
  };`;

test.each(["EPERM", "EACCES", "EBUSY"])("a file that a scanner holds for a moment, with %s, is waited for", (code) => {
  const [folder] = folderWithOldFile();
  expect(onWindows(["3", "-o", "a"], folder, holdingFor(20, code)).status).toBe(0);
  expect([readdirSync(folder), read(folder, "a")]).toEqual([["a"], THREE]);
});

test("where the file is never let go, the finished job is kept, and the error says where", () => {
  const [folder] = folderWithOldFile();
  const { status, stderr } = onWindows(["3", "-o", "a"], folder, holdingFor(Number.POSITIVE_INFINITY, "EPERM"));
  const [, kept] = stderr.match(/another program holds it; the finished file is (.*)\n$/);
  expect([status, read(kept), read(folder, "a")]).toEqual([2, THREE, "old"]);
});

// Nothing can send these to a process on Windows, so the hook raises them once the temporary file is there.
const raising = (signal) =>
  `setInterval(() => fs.readdirSync(".").length > 1 && process.emit("${signal}"), 1).unref();`;

test.each(["SIGINT", "SIGBREAK", "SIGHUP"])("%s leaves nothing, and gives the status of Ctrl-C", (signal) => {
  const [folder, expectIntact] = folderWithOldFile();
  expect(onWindows([...SLOW_JOB, "-o", "a"], folder, raising(signal)).status).toBe(IS_WINDOWS ? 0xc000013a : 0x3a);
  expectIntact();
});

test("nothing is left where rmSync deletes nothing, as with a path that is not ASCII in Node 23 to 24.13", () => {
  const [folder, expectIntact] = folderWithOldFile();
  onWindows([...SLOW_JOB, "-o", "a"], folder, `fs.rmSync = () => {}; ${raising("SIGINT")}`);
  expectIntact();
});

test.runIf(IS_WINDOWS)("a named pipe is written directly", async () => {
  const path = join("\\\\.\\pipe", `magic-square-${process.pid}`);
  const server = createServer().listen(path);
  onTestFinished(() => void server.close());
  const { ended } = start(["3", "-o", path]);
  const [connection] = await once(server, "connection");
  expect([String(await bytesOf(connection)), await ended]).toEqual([THREE, [0, null]]);
});
