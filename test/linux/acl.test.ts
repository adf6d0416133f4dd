// A replaced file's access is the same, or less, whichever programs the system has.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  COMMAND,
  eventually,
  folderWithOldFile,
  modeOf,
  ROOT,
  read,
  run,
  scratchFolder,
  THREE,
  withHook,
} from "../support/helpers";
import { has, IS_LINUX, NODE, quoted, shell } from "../support/shell";

const SHUTS_OUT = "chmod 644 a; setfacl -m u:nobody:- a";
const LETS_IN = "chmod 600 a; setfacl -m u:nobody:rw a";
const INHERITS = "chmod 640 a; setfacl -d -m u:nobody:rw .";
const HAS_ONE_AND_INHERITS = `${SHUTS_OUT}; setfacl -d -m u:nobody:rw .`;
const SET_UPS = [
  SHUTS_OUT,
  LETS_IN,
  INHERITS,
  "chmod 640 a; setfacl -m u:nobody:rw,g::- a",
  "chmod 664 a; setfacl -m u:nobody:rwx,m::r a",
  "chmod 660 a",
];

const pathOf = (name) => quoted(shell(`command -v ${name}`).stdout.trim());
const real = (name) => `exec ${pathOf(name)} "$@"`;
/** It reports success and copies nothing, as some versions do. */
const UUTILS_CP = 'echo "cp (uutils coreutils) 0.9.0"';
/** It sees no ACL through a descriptor, as some versions do not. */
const uutilsLs = () => `[ "$1" = --version ] && echo "ls 0.0.30" || ${pathOf("ls")} "$@" | sed '/self.fd/s/+//'`;

/** GNU's cp of either age, whichever the machine has. They differ only where the old file has no ACL. */
const gnuCp = (withoutAcl) => `[ "$1" = --version ] || getfacl -p "$4" | grep -q mask:: || { ${withoutAcl}; exit; }
  ${real("cp")}`;
const olderCp = () => gnuCp('setfacl -b "$5" && chmod --reference="$4" "$5"');
const newerCp = () => gnuCp('chmod --reference="$4" "$5"');

/** It tells its version, and then does this in place of its work. */
const instead = (name, script) => `[ "$1" = --version ] && ${real(name)}; ${script}`;
const HUNG_UP = "kill -HUP $$";
const BUSYBOX = { cp: 'exec busybox cp "$@"', ls: 'exec busybox ls "$@"' };

/** For each system, the scripts that stand for its programs. */
const SYSTEMS = {
  "the ACL tools": () => ({ getfacl: real("getfacl"), setfacl: real("setfacl"), cp: UUTILS_CP }),
  "a setfacl that fails": () => ({ getfacl: real("getfacl"), setfacl: "exit 1" }),
  "GNU tools": () => ({ cp: real("cp"), ls: real("ls") }),
  "GNU tools before 9.2": () => ({ cp: olderCp(), ls: real("ls") }),
  "GNU tools from 9.2": () => ({ cp: newerCp(), ls: real("ls") }),
  "GNU tools and a getfacl that fails": () => ({ getfacl: "exit 1", cp: olderCp(), ls: real("ls") }),
  "a cp that copies no ACL": () => ({ cp: 'echo "cp (GNU coreutils) 99"', ls: real("ls") }),
  "GNU's cp and the ls of uutils": () => ({ cp: newerCp(), ls: uutilsLs() }),
  "GNU's cp and no ls": () => ({ cp: newerCp() }),
  uutils: () => ({ cp: UUTILS_CP, ls: real("ls") }),
  "Ubuntu 26.04": () => ({ cp: newerCp(), ls: uutilsLs(), gnucp: newerCp(), gnuls: real("ls") }),
  "Ubuntu 26.10": () => ({ cp: UUTILS_CP, ls: uutilsLs(), gnucp: newerCp(), gnuls: real("ls") }),
  "a cp that fails": () => ({ cp: instead("cp", "exit 1"), ls: real("ls") }),
  "an ls that works only once": () => ({ cp: newerCp(), ls: instead("ls", `mkdir "$0.used" && ${real("ls")}`) }),
  "an ls that a signal ends": () => ({ cp: real("cp"), ls: instead("ls", HUNG_UP) }),
  "GNU tools and a getfacl that a signal ends": () => ({ getfacl: HUNG_UP, cp: olderCp(), ls: real("ls") }),
  "BusyBox and a getfacl that a signal ends": () => ({ getfacl: HUNG_UP, ...BUSYBOX }),
  BusyBox: () => BUSYBOX,
  "no programs": () => ({}),
};

/** A hook under which the command finds only these programs. The PATH cannot hide others, since /usr/bin is added to it. */
function withOnly(programs) {
  const folder = scratchFolder();
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return `const processes = require("node:child_process");
    const { spawn } = processes;
    const inFolder = (name) => ${JSON.stringify(folder)} + "/" + name;
    processes.spawn = (name, ...rest) => spawn(inFolder(name), ...rest);`;
}

/** Replaces a file after the shell's words `setUp`, and gives its access before and after. `start` runs the command. */
function replaced(setUp, hook = "", start = "") {
  const [folder] = folderWithOldFile();
  const before = shell(`${setUp} && getfacl a`, folder);
  const hooked = `NODE_OPTIONS=${quoted(withHook(hook).env.NODE_OPTIONS)}`;
  const after = shell(`${hooked} ${start} ${NODE} ${quoted(COMMAND)} 3 -o a && getfacl a`, folder);
  expect([before.status, after.status, read(folder, "a")]).toEqual([0, 0, THREE]);
  return { before: before.stdout, after: after.stdout, mode: modeOf(folder, "a").toString(8) };
}

/** What getfacl's listing allows the user nobody, a member of the file's group, and anyone else. */
function rightsIn(listing) {
  const entry = (name) => listing.match(new RegExp(`^${name}:(...)`, "m"))?.[1];
  const masked = (rights) => [...rights].filter((right) => (entry("mask:") ?? "rwx").includes(right));
  const others = [...entry("other:")];
  const nobody = entry("user:nobody") ? masked(entry("user:nobody")) : others;
  const holders = Object.entries({ nobody, group: masked(entry("group:")), others });
  return holders.flatMap(([who, rights]) => rights.filter((right) => right !== "-").map((right) => `${who} ${right}`));
}

function expectNoWider({ before, after }) {
  expect(rightsIn(after).filter((right) => !rightsIn(before).includes(right))).toEqual([]);
}

/** Runs what follows it on a system that has no /proc. */
const WITHOUT_PROC = `unshare --mount sh -c 'mount -t tmpfs none /proc && exec "$@"' sh`;

const canStage = IS_LINUX && has("setfacl --version && cp --version | grep GNU && ls --version | grep GNU");

describe.runIf(canStage)("a replaced file", () => {
  describe.each([
    "the ACL tools",
    "GNU tools before 9.2",
    "GNU tools and a getfacl that fails",
    "GNU tools and a getfacl that a signal ends",
  ])("with %s", (system) => {
    test.each(SET_UPS)("keeps its access after %s", (setUp) => {
      const { before, after } = replaced(setUp, withOnly(SYSTEMS[system]()));
      expect(after).toBe(before);
    });
  });

  describe.each(["GNU tools", "GNU tools from 9.2", "Ubuntu 26.04", "Ubuntu 26.10"])("with %s", (system) => {
    test.each(SET_UPS)("keeps its access after %s, or gets less where it has inherited an ACL", (setUp) => {
      const access = replaced(setUp, withOnly(SYSTEMS[system]()));
      if (setUp === INHERITS) expectNoWider(access);
      else expect(access.after).toBe(access.before);
    });
  });

  describe.each(["the ACL tools", "GNU tools", "GNU tools before 9.2", "GNU tools from 9.2"])("with %s", (system) => {
    // Whoever opens the temporary file can go on reading it, however it is narrowed later.
    test.each(SET_UPS)("has no more access between two programs either, after %s", (setUp) => {
      const listings = scratchFolder();
      const listOnExit = `trap 'getfacl /proc/self/fd/0 > "$listings/$$"' EXIT`;
      const watched = Object.entries(SYSTEMS[system]()).map(([name, script]) => [
        name,
        `listings=${quoted(listings)}; ${listOnExit}; (${script})`,
      ]);
      const { before } = replaced(setUp, withOnly(Object.fromEntries(watched)));
      const moments = readdirSync(listings);
      expect(moments).not.toEqual([]);
      for (const moment of moments) expectNoWider({ before, after: read(listings, moment) });
    });
  });

  test.each(SET_UPS)("keeps its access after %s, with an empty PATH", (setUp) => {
    const { before, after } = replaced(setUp, "", "PATH=");
    expect(after).toBe(before);
  });

  describe.runIf(has(`${WITHOUT_PROC} true`)).each(["the ACL tools", "GNU tools"])("with %s and no /proc", (system) => {
    test.each(SET_UPS)("gets no more access after %s", (setUp) => {
      expectNoWider(replaced(setUp, withOnly(SYSTEMS[system]()), WITHOUT_PROC));
    });
  });

  test("keeps its access where the search for getfacl is refused", () => {
    // This gives EACCES, as a folder on the PATH that cannot be searched does, but to root too.
    const hook = `${withOnly(SYSTEMS["GNU tools"]())} fs.mkdirSync(inFolder("getfacl"));`;
    expect(replaced("chmod 660 a", hook).mode).toBe("660");
  });

  test.for([
    ["a setfacl that fails", SHUTS_OUT, "600"],
    ["a setfacl that fails", LETS_IN, "600"],
    ["GNU tools from 9.2", INHERITS, "600"],
    ["a cp that copies no ACL", SHUTS_OUT, "600"],
    ["a cp that fails", HAS_ONE_AND_INHERITS, "600"],
    ["an ls that works only once", INHERITS, "600"],
    ["an ls that a signal ends", SHUTS_OUT, "600"],
    ["BusyBox and a getfacl that a signal ends", SHUTS_OUT, "600"],
    ["GNU's cp and the ls of uutils", INHERITS, "600"],
    ["GNU's cp and no ls", INHERITS, "600"],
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
    skip(system.includes("BusyBox") && !has("busybox true"));
    expect(replaced(setUp, withOnly(SYSTEMS[system]())).mode).toBe(mode);
  });

  test("tries no other name where the plain one is GNU's, since Deno would ask for the right to run it", () => {
    const marks = scratchFolder();
    const marking = (name) => `touch ${quoted(join(marks, name))}; ${real(name)}`;
    replaced(LETS_IN, withOnly({ ...SYSTEMS["GNU tools"](), gnucp: marking("cp"), gnuls: marking("ls") }));
    expect(readdirSync(marks)).toEqual([]);
  });

  test("where no program may be run, gives the group only the others' rights", () => {
    const hook = 'require("node:child_process").spawn = () => { throw new Error("not allowed"); };';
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

  test.each(["the ACL tools", "GNU tools"])("is intact, with %s, if its temporary file is deleted", (system) => {
    const [cwd, expectIntact] = folderWithOldFile();
    shell(LETS_IN, cwd);
    const deleting = Object.entries(SYSTEMS[system]()).map(([name, script]) => [name, `rm -f .*.tmp; ${script}`]);
    const { status, stderr } = run(["3", "-o", "a"], "", { ...withHook(withOnly(Object.fromEntries(deleting))), cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/temporary file was deleted/)]);
    expectIntact();
  });

  test("is all that is left where cp outlives a job that a signal has ended", async () => {
    const [cwd, expectIntact] = folderWithOldFile();
    shell(LETS_IN, cwd);
    const marks = scratchFolder();
    const cp = instead(
      "cp",
      `kill -TERM $PPID
      while [ -e .magic-square-*.tmp ]; do sleep 0.01; done
      ${pathOf("cp")} "$@"
      touch ${quoted(join(marks, "done"))}`,
    );
    expect(run(["3", "-o", "a"], "", { ...withHook(withOnly({ cp, ls: real("ls") })), cwd }).status).toBe(null);
    await eventually(() => expect(readdirSync(marks)).toEqual(["done"]));
    expectIntact();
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
