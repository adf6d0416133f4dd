// A network file system tells of a failed write only at a later sync or close. A hook stages that.
import { chmodSync, closeSync, openSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FUSE, fullMount, NFS } from "./support/full-mount";
import {
  COMMAND,
  FEW_RIGHTS,
  folderWithOldFile,
  inNode,
  modeOf,
  read,
  run,
  scratchFolder,
  THREE,
  throwing,
  withHook,
} from "./support/helpers";
import { IS_LINUX, IS_POSIX, NODE, quoted, shell } from "./support/shell";

const IN_PLACE = ["--part", "1/2", "--in-place"];

describe.each([
  ["FUSE", FUSE],
  ["another network file system", NFS],
])("on a full mount of %s", (_name, type) => {
  test.each([
    ["a replaced file", ["a"]],
    ["a new file", ["new"]],
    ["a piece in place", ["a", ...IN_PLACE]],
  ])("%s is a failure, and nothing changes", (_kind, args) => {
    const [cwd, expectIntact] = folderWithOldFile();
    const { status, stderr } = run(["3", "-o", ...args], "", { ...withHook(fullMount(cwd, type)), cwd });
    expect([status, stderr]).toEqual([2, `magic-square: cannot write ${args[0]}: i/o error (EIO)\n`]);
    expectIntact();
  });
});

/** Runs the command with a file for its standard output, and a device for its standard input unless `input` is given. */
function runIntoFile(args, hook, input) {
  const path = join(scratchFolder(), "out");
  const descriptor = openSync(path, "w");
  const stdio = [input ? "pipe" : "ignore", descriptor, "pipe"];
  const { status, stderr } = run(args, input ?? "", { ...withHook(hook), stdio });
  closeSync(descriptor);
  return { status, stderr, content: read(path) };
}

const failure = (code) => ({
  status: 2,
  stderr: expect.stringMatching(RegExp(`^magic-square: cannot write .*\\(${code}\\)\n$`)),
});

describe("standard output that is a file", () => {
  const onFullMount = `${fullMount("nowhere")} mount.descriptors.add(1);`;

  test.each([
    ["3"],
    ["3 --size"],
    ["--version"],
    ["verify", THREE],
    ["verify", "1 2\n3 4\n"],
    ...(IS_POSIX ? [["3 -o /dev/stdout"]] : []),
  ])("fails %s, where its error comes late (%#)", (line, input) => {
    expect(runIntoFile(line.split(" "), onFullMount, input)).toMatchObject(failure("EIO"));
  });

  test("gets no second line, where the job has already failed", () => {
    const hook = `const { writeSync } = fs;
      fs.writeSync = (descriptor, ...rest) => { if (descriptor === 1) ${throwing("ENOSPC")} return writeSync(descriptor, ...rest); };
      const { closeSync } = fs;
      fs.closeSync = (descriptor) => { if (descriptor === 1) ${throwing("EIO")} closeSync(descriptor); };`;
    expect(runIntoFile(["3"], hook)).toMatchObject(failure("ENOSPC"));
  });

  test.each([
    ["prints", 'console.log("bye")'],
    [
      "starts a program",
      `require("node:child_process").spawnSync(process.execPath, ["-p", "'bye'"], { stdio: "inherit", env: { ...process.env, NODE_OPTIONS: "" } })`,
    ],
  ])("is still open to a preload that %s at exit", (_name, code) => {
    const result = runIntoFile(["3"], `process.on("exit", () => ${code});`);
    expect(result).toEqual({ status: 0, stderr: "", content: `${THREE}bye\n` });
  });

  test.runIf(IS_POSIX).each([
    ["a device", undefined],
    ["a pipe", "3"],
  ])("gives way to the null device, where standard input is %s", (_name, input) => {
    const report = "fs.writeSync(2, String(fs.fstatSync(1).rdev))";
    const afterwards = `process.once("beforeExit", () => process.on("exit", () => ${report}));`;
    const stderr = String(statSync("/dev/null").rdev);
    expect(runIntoFile(["3"], afterwards, input)).toEqual({ status: 0, stderr, content: THREE });
  });

  test.runIf(IS_POSIX).each([
    ["{ echo a; ms 1; echo b; } > f 2>&1", "a\n1\nb\n"],
    ["ms 1 >&-; echo $? > f", "0\n"],
    [`${NODE} ${[...FEW_RIGHTS, COMMAND].map(quoted).join(" ")} 1 > f`, "1\n"],
  ])("is written by a shell's line (%#)", (script, content) => {
    const folder = scratchFolder();
    expect([shell(script, folder), read(folder, "f")]).toEqual([{ status: 0, stdout: "", stderr: "" }, content]);
  });
});

describe.each(["ENOTCONN", "ECONNRESET"])("a lost mount's %s is not taken for a reader that has left", (code) => {
  const failing = (call) => `const real = fs.${call};
    fs.${call} = (target, ...rest) => { if (target !== 2) ${throwing(code)} return real(target, ...rest); };`;

  test.each(["statSync", "writeSync", "fsync"])("under -o, from %s", (call) => {
    const [cwd, expectIntact] = folderWithOldFile();
    expect(run(["3", "-o", "a"], "", { ...withHook(failing(call)), cwd })).toMatchObject(failure(code));
    expectIntact();
  });

  test.each(["3", "3 --size", ...(IS_POSIX ? ["3 -o /dev/stdout"] : [])])("on standard output, by %s", (line) => {
    expect(runIntoFile(line.split(" "), failing("writeSync"))).toMatchObject(failure(code));
  });

  test("on standard output that has no status any more", () => {
    const hook = `{ ${failing("writeSync")} } { ${failing("fstatSync")} }`;
    expect(runIntoFile(["3", "--size"], hook)).toMatchObject(failure(code));
  });
});

describe("while one job writes to a mount", () => {
  /** This is time enough for a job that does not wait to start its first program. */
  const PAUSE_MS = 300;

  /**
   * Runs `steps` in a program that has a full mount, which is stalled, and a local folder. Each holds the old file "a".
   * A job gives "done", or else its error's code or its signal's reason. The result is what the steps return.
   */
  function withJobs(steps, { type = FUSE, local = folderWithOldFile()[0] } = {}) {
    const [remote, expectIntact] = folderWithOldFile();
    const program = `const fs = require("node:fs"); ${fullMount(remote, type)}
      const { join } = require("node:path");
      const { fchownSync } = fs;
      let onSettingAccess = () => {};
      fs.fchownSync = (...args) => (onSettingAccess(), fchownSync(...args));
      require("node:module").syncBuiltinESMExports();
      const { magicSquare } = require("magic-square-wasm");
      const { writeSquare } = require("magic-square-wasm/node");
      const [remote, local] = process.argv.slice(1);
      const job = (path, options) => writeSquare(magicSquare(3), path, options).then(() => "done", (error) => error.code ?? error);
      const pause = () => require("node:timers/promises").setTimeout(${PAUSE_MS}, "waiting");
      setTimeout(() => { throw new Error("a job never ended"); }, 30_000).unref();
      mount.isStalled = true;
      (async () => { ${steps} })().then((result) => console.log(JSON.stringify(result))).finally(() => (mount.isStalled = false));`;
    const result = JSON.parse(inNode("-e", program, remote, local));
    expectIntact();
    return result;
  }

  /** The ways to begin the job on the mount. Only Linux starts programs, so only there can it come too late. */
  const MOMENTS = {
    first: (call) => `const onMount = ${call};`,
    ...(IS_LINUX && {
      "once the other has begun to set its access": (call) =>
        `const onMount = new Promise((resolve) => (onSettingAccess = resolve)).then(() => ${call});`,
    }),
  };
  const NEW_FILE = 'job(join(remote, "new"))';

  describe.each(Object.entries(MOMENTS))("and has begun %s", (_moment, begin) => {
    test.each([
      ["a new file", NEW_FILE],
      ["a replaced file", 'job(join(remote, "a"))'],
      ["a piece in place", 'job(join(remote, "a"), { part: [1, 2], inPlace: true })'],
    ])("another waits to replace a file, and so the error of %s is heard", (_kind, call) => {
      const [local] = folderWithOldFile();
      const steps = `${begin(call)}
        const other = job(join(local, "a"));
        const meanwhile = await Promise.race([other, pause()]);
        mount.isStalled = false;
        return [meanwhile, await onMount, await other];`;
      expect([withJobs(steps, { local }), read(local, "a")]).toEqual([["waiting", "EIO", "done"], THREE]);
    });

    test("an abort ends the wait", () => {
      const [local, expectIntact] = folderWithOldFile();
      const steps = `${begin(NEW_FILE)}
        const controller = new AbortController();
        const other = job(join(local, "a"), { signal: controller.signal });
        await pause();
        controller.abort("why");
        return Promise.race([other, pause()]);`;
      expect(withJobs(steps, { local })).toBe("why");
      expectIntact();
    });

    test("an abort ends the wait of the last of many", () => {
      const steps = `${begin(NEW_FILE)}
        const controller = new AbortController();
        const others = [undefined, undefined, controller.signal].map((signal) => job(join(local, "a"), { signal }));
        await pause();
        controller.abort("why");
        return Promise.race([...others, pause()]);`;
      expect(withJobs(steps)).toBe("why");
    });

    test.runIf(IS_POSIX)("a chmod during the wait counts", () => {
      const [local] = folderWithOldFile();
      chmodSync(join(local, "a"), 0o644);
      const steps = `${begin(NEW_FILE)}
        const other = job(join(local, "a"));
        await pause();
        fs.chmodSync(join(local, "a"), 0o600);
        mount.isStalled = false;
        return other;`;
      expect([withJobs(steps, { local }), modeOf(local, "a"), read(local, "a")]).toEqual(["done", 0o600, THREE]);
    });
  });

  test.runIf(process.getuid?.() === 0)("a change of group during the wait counts", () => {
    const [local] = folderWithOldFile();
    const steps = `${NEW_FILE};
      const other = job(join(local, "a"));
      await pause();
      fs.chownSync(join(local, "a"), 0, 4321);
      mount.isStalled = false;
      return other;`;
    expect([withJobs(steps, { local }), statSync(join(local, "a")).gid]).toEqual(["done", 4321]);
  });

  test("its own abort lets the others go on", () => {
    const steps = `const signal = AbortSignal.timeout(${PAUSE_MS});
      job(join(remote, "a"), { signal });
      return [await job(join(local, "a")), signal.aborted];`;
    expect(withJobs(steps)).toEqual(["done", true]);
  });

  test.each([
    ["it replaces no file", FUSE, "new"],
    ["the mount is no FUSE", NFS, "a"],
    ["the mount does not tell its type", `(() => { ${throwing("ENOSYS")} })()`, "a"],
  ])("another does not wait if %s", (_name, type, name) => {
    expect(withJobs(`${NEW_FILE}; return job(join(local, "${name}"));`, { type })).toBe("done");
  });
});
