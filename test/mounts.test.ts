// Writing on file systems that behave oddly. Hooks stage what each of them does.
import { describe, expect, test } from "vitest";
import { AS_ON_WINDOWS, folderWithOldFile, read, run, THREE, throwing, withHook } from "./support/helpers";
import { IS_POSIX } from "./support/shell";

const writeThree = (name, cwd, hook, ...flags) => run(["3", "-o", name, ...flags], "", { ...withHook(hook), cwd });

/** A hook that changes some fields of what is told of the temporary file, by its descriptor and by its name. */
function telling({ byDescriptor = {}, byName = {} }) {
  return `const { fstatSync, statSync } = fs;
    function changed(status, fields) {
      for (const name in fields) status[name] = (typeof status[name] === "bigint" ? BigInt : Number)(fields[name]);
      return status;
    }
    fs.fstatSync = (...args) => changed(fstatSync(...args), ${JSON.stringify(byDescriptor)});
    fs.statSync = (path, options) =>
      changed(statSync(path, options), String(path).endsWith(".tmp") ? ${JSON.stringify(byName)} : {});`;
}

describe.each([
  ["a new file", "new"],
  ["a replaced file", "a"],
])("%s", (_kind, name) => {
  test.each([
    ["the size under its name is stale, as on sshfs", { byName: { size: 0 } }],
    ["its size is 0 until it is closed, as on blobfuse2", { byDescriptor: { size: 0 } }],
    ["its inode's number changes", { byDescriptor: { ino: 7 }, byName: { ino: 8 } }],
    ["its device's number changes", { byDescriptor: { dev: 7 }, byName: { dev: 8 } }],
    ["no links are counted", { byDescriptor: { nlink: 0 }, byName: { nlink: 0 } }],
    ["its descriptor counts fewer links than its name", { byDescriptor: { nlink: 1 }, byName: { nlink: 2 } }],
  ])("is written where %s", (_name, oddities) => {
    const [folder] = folderWithOldFile();
    expect(writeThree(name, folder, telling(oddities))).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(read(folder, name)).toBe(THREE);
  });

  test.each([
    ["another device and the same inode, as a btrfs snapshot has", { dev: 7 }, { dev: 8 }],
    ["an inode that a double would round to the same", { ino: `${2n ** 60n}` }, { ino: `${2n ** 60n + 1n}` }],
  ])("is not taken from a shorter one that has %s", (_name, byDescriptor, byName) => {
    const [folder, expectIntact] = folderWithOldFile();
    const { status, stderr } = writeThree(name, folder, telling({ byDescriptor, byName: { ...byName, size: 3 } }));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/temporary file was deleted or moved/)]);
    expectIntact();
  });
});

describe("where the temporary name shows a more open mode than the descriptor", () => {
  const moreOpen = (ino) => telling({ byDescriptor: { ino: 7, mode: 0o100600 }, byName: { ino, mode: 0o100644 } });

  test.runIf(IS_POSIX)("and another inode, the old file is kept", () => {
    const [folder, expectIntact] = folderWithOldFile();
    expect(writeThree("a", folder, moreOpen(8))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/deleted or moved/),
    });
    expectIntact();
  });

  test.each([
    ["the inode is the same", "a", moreOpen(7)],
    ["no file is replaced", "new", moreOpen(8)],
    ["the system is Windows", "a", AS_ON_WINDOWS + moreOpen(8)],
  ])("the file is written if %s", (_name, name, hook) => {
    const [folder] = folderWithOldFile();
    expect([writeThree(name, folder, hook).status, read(folder, name)]).toEqual([0, THREE]);
  });
});

test("a file is replaced on a mount that will not close one that was opened and not emptied, as rclone's", () => {
  const [folder] = folderWithOldFile();
  const mount = `const { closeSync } = fs;
    fs.closeSync = (descriptor) => {
      const isOldFile = fs.fstatSync(descriptor).size === "old".length;
      closeSync(descriptor);
      if (isOldFile) ${throwing("EPERM")}
    };`;
  expect([writeThree("a", folder, mount).status, read(folder, "a")]).toEqual([0, THREE]);
});

describe("on a mount that will not open a file for writing without emptying it, as GNOME's", () => {
  const mount = `const { openSync } = fs;
    fs.openSync = (path, flags, mode) => {
      if (flags === fs.constants.O_WRONLY) ${throwing("ENOTSUP")}
      return openSync(path, flags, mode);
    };
    fs.promises.open = async () => { ${throwing("ENOTSUP")} };`;

  test("a file is not replaced, and the error says why, and that > works", () => {
    const [folder, expectIntact] = folderWithOldFile();
    const { status, stderr } = writeThree("a", folder, mount);
    const message = /^magic-square: cannot replace .*a safely: .* without emptying it \(ENOTSUP\); .* > works there\n$/;
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expectIntact();
  });

  test("the refusal of a piece in place speaks of no socket", () => {
    const [folder, expectIntact] = folderWithOldFile();
    const { stderr } = writeThree("a", folder, mount, "--part", "1/2", "--in-place");
    expect(stderr).toBe("magic-square: cannot write a: operation not supported (ENOTSUP)\n");
    expectIntact();
  });
});

test("on a mount that cannot rename, the error says that > works", () => {
  const [folder, expectIntact] = folderWithOldFile();
  const { status, stderr } = writeThree("new", folder, `fs.renameSync = () => { ${throwing("ENOSYS")} };`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot rename .*not implemented.* > .* works there/)]);
  expectIntact();
});
