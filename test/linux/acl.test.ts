// A replaced file's access is the same, or less, whichever programs the system has.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWithOldFile, modeOf, ROOT, read, scratchFolder, THREE, withHook } from "../support/helpers";
import { has, IS_LINUX, NODE, quoted, shell } from "../support/shell";

const SHUTS_OUT = "chmod 644 a; setfacl -m u:nobody:- a";
const LETS_IN = "chmod 600 a; setfacl -m u:nobody:rw a";
const INHERITS = "chmod 640 a; setfacl -d -m u:nobody:rw .";
const SET_UPS = [
  SHUTS_OUT,
  LETS_IN,
  INHERITS,
  "chmod 640 a; setfacl -m u:nobody:rw,g::- a",
  "chmod 664 a; setfacl -m u:nobody:rwx,m::r a",
  "chmod 660 a",
];

const real = (name) => `exec ${quoted(shell(`command -v ${name}`).stdout.trim())} "$@"`;
/** It reports success and copies nothing, as some versions do. */
const UUTILS_CP = 'echo "cp (uutils coreutils) 0.9.0"';

/** For each system, the scripts that stand for its programs. */
const SYSTEMS = {
  "the ACL tools": () => ({ getfacl: real("getfacl"), setfacl: real("setfacl"), cp: UUTILS_CP }),
  "a setfacl that fails": () => ({ getfacl: real("getfacl"), setfacl: "exit 1" }),
  "GNU tools": () => ({ cp: real("cp"), ls: real("ls") }),
  "GNU tools and a getfacl that fails": () => ({ getfacl: "exit 1", cp: real("cp"), ls: real("ls") }),
  uutils: () => ({ cp: UUTILS_CP, ls: real("ls") }),
  BusyBox: () => ({ cp: 'exec busybox cp "$@"', ls: 'exec busybox ls "$@"' }),
  "no programs": () => ({}),
};

/** A hook under which the command finds only these programs. The PATH cannot hide others, since /usr/bin is added to it. */
function withOnly(programs) {
  const folder = scratchFolder();
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return `const processes = require("node:child_process");
    const { execFile } = processes;
    const inFolder = (name) => ${JSON.stringify(folder)} + "/" + name;
    processes.execFile = (name, ...rest) => execFile(inFolder(name), ...rest);
    const { custom } = require("node:util").promisify;
    processes.execFile[custom] = (name, ...rest) => execFile[custom](inFolder(name), ...rest);`;
}

/** Replaces a file after the shell's words `setUp`, and gives its access before and after. */
function replaced(setUp, hook = "", path = "$PATH") {
  const [folder] = folderWithOldFile();
  const before = shell(`${setUp} && getfacl a`, folder);
  const variables = `NODE_OPTIONS=${quoted(withHook(hook).env.NODE_OPTIONS)} PATH="${path}"`;
  const after = shell(`(export ${variables}; ms 3 -o a) && getfacl a`, folder);
  expect([before.status, after.status, read(folder, "a")]).toEqual([0, 0, THREE]);
  return { before: before.stdout, after: after.stdout, mode: modeOf(folder, "a").toString(8) };
}

const canStage = IS_LINUX && has("setfacl --version && cp --version | grep GNU");

describe.runIf(canStage)("a replaced file", () => {
  describe.each(["the ACL tools", "GNU tools", "GNU tools and a getfacl that fails"])("with %s", (system) => {
    test.each(SET_UPS)("keeps its access after %s", (setUp) => {
      const { before, after } = replaced(setUp, withOnly(SYSTEMS[system]()));
      expect(after).toBe(before);
    });
  });

  test.each(SET_UPS)("keeps its access after %s, with an empty PATH", (setUp) => {
    const { before, after } = replaced(setUp, "", "");
    expect(after).toBe(before);
  });

  test("keeps its access where the search for getfacl is refused", () => {
    // This gives EACCES, as a folder on the PATH that cannot be searched does, but to root too.
    const hook = `${withOnly(SYSTEMS["GNU tools"]())} fs.mkdirSync(inFolder("getfacl"));`;
    expect(replaced("chmod 660 a", hook).mode).toBe("660");
  });

  test.for([
    ["a setfacl that fails", SHUTS_OUT, "600"],
    ["a setfacl that fails", LETS_IN, "600"],
    ["uutils", SHUTS_OUT, "600"],
    ["uutils", LETS_IN, "600"],
    ["uutils", INHERITS, "600"],
    ["BusyBox", LETS_IN, "600"],
    ["BusyBox", INHERITS, "600"],
    ["BusyBox", "chmod 664 a", "644"],
    ["BusyBox", "chmod 644 a", "644"],
    ["no programs", LETS_IN, "600"],
    ["no programs", "chmod 646 a", "644"],
  ])("with %s, after %s, gets the mode %s", ([system, setUp, mode], { skip }) => {
    skip(system === "BusyBox" && !has("busybox true"));
    expect(replaced(setUp, withOnly(SYSTEMS[system]())).mode).toBe(mode);
  });

  test("where no program may be run, gives the group only the others' rights", () => {
    const hook = 'require("node:child_process").execFile = () => { throw new Error("not allowed"); };';
    expect(replaced("chmod 664 a", hook).mode).toBe("644");
  });

  describe.runIf(process.getuid?.() === 0).each(["the ACL tools", "GNU tools"])("with %s", (system) => {
    test.each([
      [SHUTS_OUT, "600"],
      [LETS_IN, "600"],
      ["chmod 664 a", "644"],
    ])("whose group cannot be kept, after %s, gets the mode %s and no ACL", (setUp, mode) => {
      const hook = `${withOnly(SYSTEMS[system]())} fs.fchownSync = () => { throw new Error("not allowed"); };`;
      const found = replaced(`chgrp 4321 a; ${setUp}`, hook);
      expect([found.mode, found.after.includes("mask::")]).toEqual([mode, false]);
    });
  });

  test("is not made narrower by a failure on an earlier file", () => {
    const [folder] = folderWithOldFile();
    const program = `${withOnly(SYSTEMS["GNU tools"]())}
      const library = (name) => require(${JSON.stringify(join(ROOT, "dist"))} + name);
      const write = (path) => library("/node.js").writeSquare(library("/index.js").magicSquare(3), path);
      fs.renameSync(inFolder("cp"), inFolder("hidden"));
      write("a").then(() => fs.renameSync(inFolder("hidden"), inFolder("cp"))).then(() => write("b"));`;
    const script = `cp a b; chmod 660 a b; ${NODE} -e ${quoted(program)}`;
    expect([shell(script, folder).status, modeOf(folder, "a"), modeOf(folder, "b")]).toEqual([0, 0o600, 0o660]);
  });
});
