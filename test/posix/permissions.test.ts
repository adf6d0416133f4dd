// The modes of replaced files, and of their folders.
import * as fs from "node:fs";
import { join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { describe, expect, test } from "vitest";
import { folderWithOldFile, modeOf, range, read, run, scratchFolder, THREE, withHook } from "../support/helpers";
import { IS_POSIX, NODE, quoted, shell } from "../support/shell";

describe.runIf(IS_POSIX)("a replaced file", () => {
  test("keeps its mode, among 1,200 that are written at once with 256 descriptors", () => {
    const folder = scratchFolder();
    const paths = range(0, 1200).map((index) => join(folder, String(index)));
    for (const path of paths) {
      fs.writeFileSync(path, "old");
      fs.chmodSync(path, 0o660);
    }
    const program = `
      import { readdirSync } from "node:fs";
      import { magicSquare } from "magic-square-wasm";
      import { writeSquare } from "magic-square-wasm/node";
      const paths = readdirSync(process.argv[1]).map((name) => process.argv[1] + "/" + name);
      await Promise.all(paths.map((path) => writeSquare(magicSquare(3), path)));
      await Promise.all(paths.map((path) => writeSquare(magicSquare(3), path, { part: [1, 1], inPlace: true })));`;
    const script = `ulimit -n 256; ${NODE} --input-type=module -e ${quoted(program)} ${quoted(folder)}`;
    expect(shell(script)).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(new Set(paths.map((path) => `${modeOf(path).toString(8)} ${read(path)}`))).toEqual(
      new Set([`660 ${THREE}`]),
    );
  });

  test("keeps a mode that was set while the job ran", async () => {
    const path = join(folderWithOldFile()[0], "a");
    fs.chmodSync(path, 0o644);
    await writeSquare(magicSquare(3), path, { onProgress: () => fs.chmodSync(path, 0o640) });
    expect(modeOf(path)).toBe(0o640);
  });

  describe("whose temporary file gives way to a whole copy after the last write", () => {
    const DELETING = "fs.unlinkSync(temporary)";
    const moving = () => `fs.renameSync(temporary, ${JSON.stringify(join(scratchFolder(), "away"))})`;

    /** The modes are in octal. It gives the status, and the mode that the file has afterwards. */
    function replaceByCopy(cwd, removal, oldMode, copyMode) {
      fs.chmodSync(join(cwd, "a"), oldMode);
      const swap = withHook(`const { fsync } = fs;
        fs.fsync = (...args) => {
          const [temporary] = fs.readdirSync(".").sort();
          const content = fs.readFileSync(temporary);
          ${removal};
          fs.writeFileSync(temporary, content);
          fs.chmodSync(temporary, "${copyMode}");
          fsync(...args);
        };`);
      return [run(["3", "-o", "a"], "", { ...swap, cwd }).status, modeOf(cwd, "a").toString(8)];
    }

    test("is kept if that file was deleted, as by `git stash -u; git stash pop`", () => {
      const [cwd, expectIntact] = folderWithOldFile();
      expect(replaceByCopy(cwd, DELETING, "600", "644")).toEqual([2, "600"]);
      expectIntact();
    });

    test.each([
      ["600", "644"],
      ["600", "640"],
      ["640", "604"],
      ["644", "664"],
      ["644", "645"],
    ])("keeps its mode %s if that file was moved, and the copy has %s", (oldMode, copyMode) => {
      const [cwd, expectIntact] = folderWithOldFile();
      expect(replaceByCopy(cwd, moving(), oldMode, copyMode)).toEqual([2, oldMode]);
      expectIntact();
    });

    test.each([
      ["644", "644"],
      ["664", "640"],
      ["600", "700"],
    ])("of mode %s is replaced by a copy of mode %s, which gives nobody else more", (oldMode, copyMode) => {
      const [cwd] = folderWithOldFile();
      expect([...replaceByCopy(cwd, moving(), oldMode, copyMode), read(cwd, "a")]).toEqual([0, copyMode, THREE]);
    });
  });

  // Only root can make the files of other users.
  describe.runIf(process.getuid?.() === 0)("of another user", () => {
    const OWNER = 1234;
    const GROUP = 4321;
    const WRITER = 2345;
    const asWriter = (groups) => `const { statSync } = fs;
      fs.statSync = (...args) => {
        if (process.getuid() === 0) process.setgroups([${groups}]), process.setgid(${WRITER}), process.setuid(${WRITER});
        return statSync(...args);
      };`;
    const refuseDescriptors = `fs.fchownSync = fs.fchmodSync = () => {
      throw Object.assign(new Error(), { code: "ERR_ACCESS_DENIED" });
    };`;

    test.each([
      ["keeps its owner and group, for root", "", 0o640, [OWNER, GROUP, 0o640]],
      ["keeps them where only a path may be changed", refuseDescriptors, 0o640, [OWNER, GROUP, 0o640]],
      ["keeps its group, for a member", asWriter(GROUP), 0o660, [WRITER, GROUP, 0o660]],
      ["gives a new group no more than others had", asWriter(""), 0o662, [WRITER, WRITER, 0o622]],
      ["gives others no more than the old group had", asWriter(""), 0o646, [WRITER, WRITER, 0o644]],
    ])("%s", (_name, hook, mode, expected) => {
      const [cwd] = folderWithOldFile();
      const path = join(cwd, "a");
      fs.chmodSync(cwd, 0o777);
      fs.chownSync(path, OWNER, GROUP);
      fs.chmodSync(path, mode);
      expect(run(["3", "-o", "a"], "", { ...withHook(hook), cwd }).status).toBe(0);
      const { uid, gid } = fs.statSync(path);
      expect([uid, gid, modeOf(path)]).toEqual(expected);
    });
  });

  test("is private where the file system refuses every change", () => {
    const path = join(folderWithOldFile()[0], "a");
    fs.chmodSync(path, 0o640);
    const refuse = `fs.fchmodSync = fs.fchownSync = () => { throw Object.assign(new Error(), { code: "EPERM" }); };`;
    expect(run(["3", "-o", path], "", withHook(refuse)).status).toBe(0);
    expect([read(path), modeOf(path)]).toEqual([THREE, 0o600]);
  });

  // Root may write anywhere, so it turns into nobody once the command has loaded.
  const AS_USER = `const { statSync } = fs;
    if (process.getuid() === 0) fs.statSync = (...args) => (process.seteuid(65534), statSync(...args));`;

  test("that is read-only is refused, though its folder would allow the rename", () => {
    const [folder, expectIntact] = folderWithOldFile();
    fs.chmodSync(join(folder, "a"), 0o444);
    fs.chmodSync(folder, 0o777);
    const { status, stderr } = run(["3", "-o", "a"], "", { ...withHook(AS_USER), cwd: folder });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot write a: permission denied/)]);
    expectIntact();
  });

  test("that is writable in an unwritable folder: the folder is named, and so is the way round", () => {
    const [folder, expectIntact] = folderWithOldFile();
    fs.chmodSync(join(folder, "a"), 0o666);
    fs.chmodSync(folder, 0o555);
    const { status, stderr } = run(["3", "-o", "a"], "", { ...withHook(AS_USER), cwd: folder });
    fs.chmodSync(folder, 0o755);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/: permission denied.* > /)]);
    expect(stderr).toContain(`folder ${fs.realpathSync(folder)}: `);
    expectIntact();
  });
});
