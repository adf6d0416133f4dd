// Paths to descriptors, links and FIFOs, and the shell's own pipes.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { describe, expect, test } from "vitest";
import { expectSame, folderWithOldFile, ROOT, read, run, scratchFolder, start, THREE } from "../support/helpers";
import { squareOf, textOf } from "../support/oracle";
import { manualsServer } from "../support/server";
import { has, IS_POSIX, NODE, quoted, shell } from "../support/shell";

const SILENT = { status: 0, stdout: "", stderr: "" };
const csv = (order) => textOf(squareOf(order, "luoshu"), "csv", order);

describe.runIf(IS_POSIX)("a path that leads to an open descriptor is written through it", () => {
  const entry = (name) => `require(${JSON.stringify(join(ROOT, "dist", name))})`;
  const program = `${entry("node.js")}.writeSquare(${entry("index.js")}.magicSquare(3), "/dev/stdout")`;
  test.each([
    ["ms 3 -o /dev/stdout >> a", {}],
    ["ms 3 -o /dev/stderr 2>> a", {}],
    ["ms 3 -o /dev/fd/7 7>> a", {}],
    ["ms 3 -o /dev/../dev//stdout >> a", {}],
    ["ms 3 -o two 2>> a", { one: "/dev/stderr", two: "one" }],
    ["ms 3 -o table/5 5>> a", { table: "/dev/fd" }],
    [`${NODE} -e ${quoted(program)} >> a`, {}],
  ])("%s, with the links %j", (script, links) => {
    const [folder] = folderWithOldFile();
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, join(folder, name));
    expect([shell(script, folder), read(folder, "a")]).toEqual([SILENT, `old${THREE}`]);
  });

  test("but not in place", () => {
    const { status, stdout, stderr } = run(["5", "--in-place", "--part", "1/2", "-o", "/dev/stdout"]);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^magic-square: .*regular file.*\n$/)]);
  });
});

describe.runIf(IS_POSIX)("other paths", () => {
  test("links are followed, even dangling ones, and the file behind one keeps its permissions", async () => {
    const folder = scratchFolder();
    const at = (name) => join(folder, name);
    fs.writeFileSync(at("real"), "old");
    fs.chmodSync(at("real"), 0o646);
    fs.symlinkSync("real", at("link"));
    fs.symlinkSync(at("new"), at("dangling"));
    await writeSquare(magicSquare(3), at("link"));
    await writeSquare(magicSquare(5), at("dangling"));
    expect([read(at("real")), read(at("new"))]).toEqual([csv(3), csv(5)]);
    expect(fs.statSync(at("real")).mode & 0o777).toBe(0o646);
    expect(["link", "dangling"].map((name) => fs.lstatSync(at(name)).isSymbolicLink())).toEqual([true, true]);
  });

  test.runIf(has("command -v mkfifo"))("a FIFO can have its reader in this process, or be waited for", async () => {
    const path = join(scratchFolder(), "fifo");
    execFileSync("mkfifo", [path]);
    await expect(writeSquare(magicSquare(3), path, { signal: AbortSignal.timeout(20) })).rejects.toThrow(/timeout/);
    const [, received] = await Promise.all([writeSquare(magicSquare(401), path), readFile(path, "utf8")]);
    expectSame(received, csv(401));
    expect(fs.statSync(path).isFIFO()).toBe(true);
  });
});

describe.runIf(IS_POSIX)("a shell's pipe", () => {
  test("is read by name", () => {
    expect(shell("ms 1001 | ms verify /dev/stdin").stdout).toMatch(/^Valid.*\nOrder: 1001$/m);
  });

  test.runIf(has("command -v mkfifo"))(
    "that is given by name is left at an error, though its writer stays",
    async () => {
      const path = join(scratchFolder(), "fifo");
      execFileSync("mkfifo", [path]);
      const { ended } = start(["verify", path]);
      const writer = await open(path, "w");
      await writer.write("8 1 6\n3 5\n".repeat(500));
      expect(await ended).toEqual([2, null]);
      await writer.close();
    },
  );

  test("ends the command silently when its reader leaves", () => {
    const { stdout, stderr } = shell('{ ms 94906265 --columns 0; echo "status $?" >&2; } | { read cell; echo $cell; }');
    expect([stdout, stderr]).toEqual([`${magicSquare(94_906_265).at(0, 0)}\n`, "status 0\n"]);
  });
});

describe.runIf(has("command -v curl && command -v head"))("the manual's server", () => {
  const server = manualsServer("large.md");
  test("lets curl resume a broken download, and the file verifies", () => {
    const curl = `curl --silent --noproxy "*" ${server.url}`;
    const script = `${curl} | head -c 70000003 > a.csv; ${curl} -C - -o a.csv -w "%{http_code} %{size_download} "`;
    const { stdout } = shell(`${script} && ms verify a.csv`, scratchFolder());
    expect(stdout).toMatch(RegExp(`^206 ${magicSquare(5001).byteLength() - 70_000_003n} Valid`));
  });
});
