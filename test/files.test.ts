// What is at stake when a path is written: the old content, who may read it, and the disk.
import * as fs from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { folderWithOldFile, has, ROOT, run, SLOW_JOB, shell, start, withHook } from "./support/helpers";

const THREE = "4,9,2\n3,5,7\n8,1,6\n";
const read = (path) => fs.readFileSync(path, "utf8");
const modeOf = (path) => fs.statSync(path).mode & 0o7777;

describe("a path that leads to an open descriptor is written through it", () => {
  test.each([
    "ms 3 -o /dev/stderr 2>> a",
    "ms 3 -o /dev/fd/7 7>> a",
    "ms 3 -o /proc/self/fd/1 >> a",
    "ms 3 -o /proc/thread-self/fd/2 2>> a",
    "ms 3 -o /dev/../dev//stdout >> a",
    "ln -s /dev/stderr one; ln -s one two; ms 3 -o two 2>> a",
    "ln -s /dev/fd table; ms 3 -o table/5 5>> a",
    "exec 5>> a; (ms 3 -o /proc/$$/fd/5 5>&-)",
    `node -e 'require("${ROOT}dist/node.js").writeSquare(require("${ROOT}dist/index.js").magicSquare(3), "/dev/stdout")' >> a`,
  ])("%s", (script) => {
    const [folder] = folderWithOldFile();
    expect(shell(`${script}; cat a`, folder)).toEqual({ status: 0, stdout: `old${THREE}`, stderr: "" });
  });

  test("a file with a number for a name is a file", () => {
    expect(shell("mkdir fd; ms 3 -o fd/1; echo then; cat fd/1", folderWithOldFile()[0]).stdout).toBe(`then\n${THREE}`);
  });
});

describe.runIf(has("setfacl --version"))("a replaced file's access is the same, and never wider", () => {
  test.each([
    ["its ACL", "chmod 640 a; setfacl -m u:nobody:rw,g::- a"],
    ["no ACL, in a folder that hands one out", "chmod 640 a; setfacl -d -m u:nobody:rw ."],
  ])("with %s", (_name, setUp) => {
    const [folder] = folderWithOldFile();
    const before = shell(`${setUp} && getfacl a`, folder);
    expect(before.status).toBe(0);
    expect(shell("ms 3 -o a && getfacl a", folder)).toEqual(before);
  });

  test("where no program can copy an ACL", () => {
    const [folder] = folderWithOldFile();
    expect(shell("chmod 644 a; setfacl -m u:nobody:rw a && PATH= ms 3 -o a", folder).status).toBe(0);
    expect([read(join(folder, "a")), modeOf(join(folder, "a"))]).toEqual([THREE, 0o644]);
  });

  test.each([
    ["gives another user rights", "chmod 600 a; setfacl -m u:nobody:rw a"],
    ["shuts another user out", "chmod 644 a; setfacl -m u:nobody:- a"],
  ])("where cp reports success but copies no ACL, and the ACL %s", (_name, setUp) => {
    const [folder] = folderWithOldFile();
    fs.writeFileSync(join(folder, "cp"), '#!/bin/sh\necho "cp (uutils coreutils) 0.2.2"\n', { mode: 0o755 });
    expect(shell(`${setUp} && PATH="$PWD:$PATH" ms 3 -o a`, folder).status).toBe(0);
    expect([read(join(folder, "a")), modeOf(join(folder, "a"))]).toEqual([THREE, 0o600]);
  });

  test("where the file system refuses every change", () => {
    const path = join(folderWithOldFile()[0], "a");
    fs.chmodSync(path, 0o640);
    const refuse = `fs.fchmodSync = fs.fchownSync = () => { throw Object.assign(new Error(), { code: "EPERM" }); };`;
    expect(run(["3", "-o", path], "", withHook(refuse, { PATH: "" })).status).toBe(0);
    expect([read(path), modeOf(path)]).toEqual([THREE, 0o600]);
  });
});

test("a file is synced before it replaces another, and only then", () => {
  const [folder] = folderWithOldFile();
  const options = withHook(`for (const name of ["fsync", "renameSync"]) {
    const real = fs[name];
    const note = () => console.log(name);
    fs[name] = (a, b) => (name === "fsync" ? real(a, (error) => b(error, note())) : real(a, b, note()));
  }`);
  expect(run(["3", "-o", join(folder, "a")], "", options).stdout).toBe("fsync\nrenameSync\n");
  expect(run(["3", "-o", join(folder, "new")], "", options).stdout).toBe("renameSync\n");
});

test("a second Ctrl-C, while the temporary file is being removed, leaves none", async () => {
  const [folder, expectIntact] = folderWithOldFile();
  const again = `const { rmSync } = fs; fs.rmSync = (...args) => { process.kill(process.pid, "SIGINT"); rmSync(...args); };`;
  const { child, ended } = start([...SLOW_JOB, "-o", join(folder, "a")], withHook(again));
  await vi.waitFor(() => expect(fs.readdirSync(folder)).toHaveLength(2), { timeout: 5000, interval: 5 });
  child.kill("SIGINT");
  expect(await ended).toEqual([null, "SIGINT"]);
  expectIntact();
});

test("a writable file in an unwritable folder: the folder is named, and so is the way round", () => {
  const [folder, expectIntact] = folderWithOldFile();
  fs.chmodSync(join(folder, "a"), 0o666);
  fs.chmodSync(folder, 0o555);
  // Root may write anywhere, so it turns into nobody once the command has loaded.
  const asUser = withHook(`const { statSync } = fs;
    if (process.getuid() === 0) fs.statSync = (...args) => (process.seteuid(65534), statSync(...args));`);
  const { status, stderr } = run(["3", "-o", join(folder, "a")], "", asUser);
  fs.chmodSync(folder, 0o755);
  expect([status, stderr]).toEqual([2, expect.stringMatching(new RegExp(`folder ${folder}: permission denied.* > `))]);
  expectIntact();
});

test("on a mount that cannot rename, the error says that > works", () => {
  const [folder, expectIntact] = folderWithOldFile();
  const errno = -constants.errno.ENOSYS;
  const mount = withHook(
    `fs.renameSync = () => { throw Object.assign(new Error(), { code: "ENOSYS", errno: ${errno} }); };`,
  );
  const { status, stderr } = run(["3", "-o", join(folder, "new")], "", mount);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot rename .*not implemented.* > .* works there/)]);
  expectIntact();
});
