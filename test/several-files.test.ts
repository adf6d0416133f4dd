// magic-square verify, given more than one file.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verify } from "magic-square-wasm";
import { describe, expect, test } from "vitest";
import { FEW_RIGHTS, range, run, scratchFolder, THREE } from "./support/helpers";
import { npyOf } from "./support/samples";
import { IS_LINUX, IS_POSIX, shell } from "./support/shell";

const SLIP = "2 7 7\n9 5 1\n4 3 8\n";
const NOT_VALID = "not valid, order 3: row 0, column 2 holds 7 and should hold 6";
const FILES = {
  a: THREE,
  b: SLIP,
  both: `${THREE}\n${SLIP}`,
  flat: "8 1 6 3 5 7 4 9 2\n",
  short: "8 1 6\n3 5 7\n",
  late: `${THREE}\n8 1 6\n3 5 7\n`,
  empty: "",
  half: npyOf([[0.5]], "<f8"),
};

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const verified = (line, input = "") => run(["verify", ...line.split(" ")], input, { cwd: folderWith(FILES) });
const inLines = (...lines) => lines.map((line) => `${line}\n`).join("");
const parsed = (stdout) => stdout.trimEnd().split("\n").map(JSON.parse);

test.each([
  ["a a", 0, ["a: valid, order 3", "a: valid, order 3", "Valid squares: 2 of 2"]],
  ["b a", 1, [`b: ${NOT_VALID}`, "a: valid, order 3", "Valid squares: 1 of 2"]],
  ["a -", 1, ["a: valid, order 3", `-: ${NOT_VALID}`, "Valid squares: 1 of 2"]],
  [
    "both --many a",
    1,
    ["both:1: valid, order 3", `both:5: ${NOT_VALID}`, "a:1: valid, order 3", "Valid squares: 2 of 3"],
  ],
  ["--flat flat flat", 0, ["flat:1: valid, order 3", "flat:1: valid, order 3", "Valid squares: 2 of 2"]],
])("%s gives a line for each square, in order, and a count", (line, status, lines) => {
  expect(verified(line, SLIP)).toEqual({ status, stdout: inLines(...lines), stderr: "" });
});

test("a file that cannot be read is named and counted, and the others are still checked", () => {
  const cwd = folderWith(FILES);
  mkdirSync(join(cwd, "folder"));
  const { status, stdout, stderr } = run(["verify", "missing", "b", "short", "folder", "both", "a"], "", { cwd });
  const count = "Valid squares: 1 of 2; 4 files could not be read";
  expect([status, stdout]).toEqual([2, inLines(`b: ${NOT_VALID}`, "a: valid, order 3", count)]);
  expect(stderr.split("\n")).toEqual([
    expect.stringMatching(/^magic-square: cannot read missing: no such file/),
    "magic-square: short: line 2: the square ends after 2 rows of 3 cells",
    expect.stringMatching(/^magic-square: cannot read folder: /),
    expect.stringMatching(/^magic-square: both: line 5: .*use --many$/),
    "",
  ]);
});

test("a file that Node's permission model forbids is named and counted too", () => {
  const env = { ...process.env, NODE_OPTIONS: FEW_RIGHTS.map((flag) => JSON.stringify(flag)).join(" ") };
  expect(run(["verify", "a", "-"], THREE, { cwd: folderWith(FILES), env })).toEqual({
    status: 2,
    stdout: inLines("-: valid, order 3", "Valid squares: 1 of 1; 1 file could not be read"),
    stderr: expect.stringMatching(/^magic-square: cannot read a: [^\n]*\n$/),
  });
  const [{ error }] = parsed(run(["verify", "a", "--json"], "", { cwd: folderWith(FILES), env }).stdout);
  expect(error).toEqual({ reason: expect.stringMatching(/restricted/), code: "ERR_ACCESS_DENIED" });
});

test.each([
  ["late --many", ["1: valid, order 3"]],
  [
    "late a --many",
    ["late:1: valid, order 3", "a:1: valid, order 3", "Valid squares: 2 of 2; 1 file could not be read"],
  ],
  ["short", []],
])("after an error, %s ends in a count only if that tells of the error", (line, lines) => {
  expect(verified(line)).toMatchObject({ status: 2, stdout: inLines(...lines) });
});

describe("with --json", () => {
  const refusal = (file, error) => ({ file, valid: false, error });
  const LINES = {
    a: { file: "a", ...JSON.parse(JSON.stringify(verify(THREE))) },
    missing: refusal("missing", { reason: "no such file or directory", code: "ENOENT" }),
    short: refusal("short", { kind: "cut short", line: 2, reason: "the square ends after 2 rows of 3 cells" }),
    empty: refusal("empty", { kind: "empty", reason: "the file is empty" }),
    half: refusal("half", { kind: "bad cell", row: 0, column: 0, reason: "0.5 is not an integer" }),
    "-": { file: "-", ...JSON.parse(JSON.stringify(verify(SLIP))) },
  };
  const names = Object.keys(LINES);

  test.each([...names, names.join(" ")])("%s gives a line for each file, and no count", (line) => {
    const { status, stdout, stderr } = verified(`${line} --json`, SLIP);
    expect(parsed(stdout)).toEqual(line.split(" ").map((name) => LINES[name]));
    expect(verified(line, SLIP)).toMatchObject({ status, stderr });
  });

  test("a file's error follows its reports", () => {
    const lines = parsed(verified("both late a --json --many").stdout);
    const places = lines.map(({ file, line, error }) => `${file}:${line ?? error.kind}`);
    expect(places).toEqual(["both:1", "both:5", "late:1", "late:cut short", "a:1"]);
  });

  test("standard input that is not named has no file, and no line after an error", () => {
    expect(parsed(verified("--json", THREE).stdout)).toEqual([{ ...LINES.a, file: undefined }]);
    expect(verified("--json", FILES.short)).toMatchObject({ status: 2, stdout: "" });
  });
});

test("a bad option is said once, and no file is blamed", () => {
  const stderr = expect.stringMatching(/^magic-square: step must [^\n]*\n$/);
  expect(verified("a b --step 0")).toEqual({ status: 2, stdout: "", stderr });
});

test.runIf(IS_LINUX)("output that cannot be written ends the command at once", () => {
  const stderr = expect.stringMatching(/^magic-square: cannot write the output: [^\n]*\n$/);
  expect(shell("ms verify a b > /dev/full", folderWith(FILES))).toEqual({ status: 2, stdout: "", stderr });
});

test.runIf(IS_POSIX)("a name stays on one line, and stays text", () => {
  const name = "x\nb: valid\x1b[2K\x85\u2028\u202e名";
  const shown = "x\\u{a}b: valid\\u{1b}[2K\\u{85}\\u{2028}\\u{202e}名";
  const cwd = folderWith({ [name]: SLIP, [`${name}2`]: "" });
  const { stdout, stderr } = run(["verify", name, `${name}2`], "", { cwd });
  expect(stdout).toBe(inLines(`${shown}: ${NOT_VALID}`, "Valid squares: 0 of 1; 1 file could not be read"));
  expect(stderr).toBe(`magic-square: ${shown}2: the file is empty\n`);
  const json = run(["verify", name, `${name}2`, "--json"], "", { cwd }).stdout;
  expect(parsed(json).map(({ file }) => file)).toEqual([name, `${name}2`]);
  expect(json).toMatch(/^([ -~名]+\n){2}$/);
});

test.runIf(IS_POSIX)(
  "a thousand files need few descriptors, even where half are refused part of the way through",
  () => {
    const refused = "1 2\n".repeat(500);
    const cwd = folderWith(Object.fromEntries(range(0, 1000).map((index) => [index, index % 2 ? THREE : refused])));
    const { stdout } = shell("ulimit -n 256; ms verify *", cwd);
    expect(stdout).toMatch(/\nValid squares: 500 of 500; 500 files could not be read\n$/);
  },
);
