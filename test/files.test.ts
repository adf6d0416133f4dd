// What is at stake when a path is written: the old content, and the disk. posix/ and linux/ test who may read it.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { magicSquare } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { expect, test, vi } from "vitest";
import {
  COMMAND,
  FEW_RIGHTS,
  folderWithOldFile,
  inNode,
  read,
  run,
  scratchFolder,
  THREE,
  withHook,
} from "./support/helpers";
import { IS_POSIX } from "./support/shell";

test("a file with a number for a name is a file", () => {
  const [cwd] = folderWithOldFile();
  fs.mkdirSync(join(cwd, "fd"));
  expect([run(["3", "-o", "fd/1"], "", { cwd }).stdout, read(cwd, "fd/1")]).toEqual(["", THREE]);
});

test("the command needs no rights beyond its own folder", () => {
  expect(inNode(...FEW_RIGHTS, COMMAND, "3")).toBe(THREE);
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

function moveAndCopyBack(temporary) {
  const away = join(scratchFolder(), "away");
  fs.renameSync(temporary, away);
  fs.copyFileSync(away, temporary);
}

function restoreFolder(temporary) {
  const folder = dirname(temporary);
  const backup = join(scratchFolder(), "backup");
  fs.renameSync(folder, backup);
  fs.mkdirSync(folder);
  for (const name of fs.readdirSync(backup)) fs.copyFileSync(join(backup, name), join(folder, name));
}

function putBackPart(temporary) {
  fs.unlinkSync(temporary);
  fs.writeFileSync(temporary, "4,9");
}

test.each([
  ["deleted", fs.unlinkSync],
  ["deleted, and a part of it is put back", putBackPart],
  ["moved away, and copied back", moveAndCopyBack],
  // Windows moves no folder that holds an open file.
  ...(IS_POSIX ? [["restored with its folder", restoreFolder]] : []),
])("the old file is kept where the temporary one is %s", async (_name, meddle) => {
  const [folder, expectIntact] = folderWithOldFile();
  const onProgress = vi.fn().mockImplementationOnce(() => meddle(join(folder, fs.readdirSync(folder).sort()[0])));
  await expect(writeSquare(magicSquare(1001), join(folder, "a"), { onProgress })).rejects.toMatchObject({
    code: "ENOENT",
    message: expect.stringMatching(/temporary file was deleted or moved/),
  });
  expectIntact();
});

test("a file is replaced on a mount that will not close one that was opened and not emptied, as rclone's", () => {
  const [cwd] = folderWithOldFile();
  const mount = withHook(`const { closeSync } = fs;
    fs.closeSync = (descriptor) => {
      const isOldFile = fs.fstatSync(descriptor).size === "old".length;
      closeSync(descriptor);
      if (isOldFile) throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
    };`);
  expect([run(["3", "-o", "a"], "", { ...mount, cwd }).status, read(cwd, "a")]).toEqual([0, THREE]);
});

test("an abort during the last write is told as that, though it has deleted the temporary file", async () => {
  const [folder, expectIntact] = folderWithOldFile();
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => setImmediate(() => controller.abort("why")) };
  await expect(writeSquare(magicSquare(3), join(folder, "a"), options)).rejects.toBe("why");
  expectIntact();
});

test("on a mount that cannot rename, the error says that > works", () => {
  const [folder, expectIntact] = folderWithOldFile();
  const [errno] = [...getSystemErrorMap()].find(([, [code]]) => code === "ENOSYS");
  const mount = withHook(
    `fs.renameSync = () => { throw Object.assign(new Error(), { code: "ENOSYS", errno: ${errno} }); };`,
  );
  const { status, stderr } = run(["3", "-o", join(folder, "new")], "", mount);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot rename .*not implemented.* > .* works there/)]);
  expectIntact();
});
