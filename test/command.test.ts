import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { formatInfo, formats, transforms, variants } from "magic-square-wasm";
import { describe, expect, test } from "vitest";
import { version } from "../package.json";
import {
  bytesOf,
  COMMAND,
  expectSame,
  folderWithOldFile,
  read,
  run,
  runLine,
  scratchFolder,
  start,
  withHook,
} from "./support/helpers";
import { cellOf, squareOf, textOf } from "./support/oracle";

const FIVE = "11,18,25,2,9\n10,12,19,21,3\n4,6,13,20,22\n23,5,7,14,16\n17,24,1,8,15\n";
const done = (stdout) => ({ status: 0, stdout, stderr: "" });

describe("making squares", () => {
  test.each(["5\n", "5", "\n \r\n 5 \r\n7\n", "\ufeff5\r\n", "５\n", "5\r"])("reads the order from %j", (input) => {
    expect(run([], input)).toEqual(done(FIVE));
  });

  test.each([
    "--variant x",
    "--transform x",
    "-f x",
    "--rows 2:1",
    "--part 3/2",
    "--path",
    "-f npy --dtype x",
    "-o a.mtx",
    "--in-place",
  ])("refuses %s without waiting for the order", async (args) =>
    expect(await start(args.split(" ")).ended).toEqual([2, null]),
  );

  test("answers without waiting for the end of input", async () => {
    const { child, ended } = start([]);
    child.stdin.write("5\n");
    expect([String(await bytesOf(child.stdout)), await ended]).toEqual([FIVE, [0, null]]);
  });

  test.each([
    ["3 --variant classic --transform flip-horizontal --format aligned", "  6  1  8\n  7  5  3\n  2  9  4\n"],
    ["3 -f aligned --width 2 -o -", " 4 9 2\n 3 5 7\n 8 1 6\n"],
    ["3 -f json", "[[4,9,2],\n[3,5,7],\n[8,1,6]]\n"],
    ["3 -f markdown", "| | | |\n|--:|--:|--:|\n|4|9|2|\n|3|5|7|\n|8|1|6|\n"],
    ["5 --rows 1 --columns 1:3", "12,19\n"],
    ["5 --rows 3: --columns :2", "23,5\n17,24\n"],
    ["3 --part 1/4 -f json", "["],
    ["3 --part 4/4 -f json", "[8,1,6]]\n"],
    ["94906265 --rows 5 --columns 94906264:", `${cellOf(94_906_265, "luoshu", "none", 5, 94_906_264)}\n`],
    ["3 --size", "18\n"],
    ["3 --size -o missing.npy", "164\n"],
    ["3 --bytes 2:7", "9,2\n3"],
    ["3 --bytes 14:", "1,6\n"],
    ["3 --bytes :1 -f json", "["],
    ["3 --bytes 18:", ""],
    ["--version", `${version}\n`],
  ])("magic-square %s", (args, output) => {
    expect(run(args.split(" "))).toEqual(done(output));
  });

  test("every example in the help works", async () => {
    const examples = run(["--help"])
      .stdout.split("Examples:")[1]
      .match(/^ {2}magic-square .*/gm);
    expect(examples.length).toBeGreaterThan(3);
    const folder = scratchFolder();
    for (const line of examples) expect((await runLine(line, folder)).status, line).toBe(0);
  });
});

test.each([
  ["0", /from 1 to 94,906,265, not 0/],
  ["2", /order 2/],
  ["-5", /"-5" is negative/],
  ["3.5", /whole number.*"3.5"/],
  ["10,001", /plain digits.*"10,001"/],
  ["0x11", /"0x11"/],
  ["five", /"five"/],
  ["", /input is empty/],
  ["94906266", /94,906,265/],
  ["99999999999999999999999", /limit/],
  ["5 7", /unexpected "7"/],
  ["4 --variant luoshu", /odd order/],
  ["5 --colour", /--colour/],
  ["5 --format", /--format.*missing/],
  ["5 --variant lo-shu", /"lo-shu"/],
  ["5 -f xml", /"xml"/],
  ["5 --rows 5", /0 to 4, not 5/],
  ["5 --rows 1:2:3", /--rows takes/],
  ["5 --part 3", /K\/M/],
  ["5 --part 1/2 -f svg", /svg/],
  ["5 -o missing/folder/a.csv", /cannot write missing\/folder\/a.csv: no such file or directory/],
  ...["mtx", "f64", "i32", "XLSX", "csv.gz", "png"].map((extension) => [
    `5 -o missing/a.${extension}`,
    /no format that can be written/,
  ]),
  ["5 --bytes 60:67", /end by 66/],
  ["5 --bytes 67:", /66; not at 67/],
  ["5 --bytes 5", /A:B, A: or :B/],
  ["5 --bytes 1:2 --part 1/2", /not both/],
  ["5 --in-place -o missing/a", /part or bytes/],
  ["5 --in-place --part 1/2", /regular file/],
  [`5 --in-place --part 1/2 -o ${devNull}`, /regular file/],
  ...["--part 1/2", "--bytes 0:1", "--rows 1", "--columns 1"].map((flag) => [
    `5 --variant random ${flag}`,
    /needs --seed/,
  ]),
  ["5 --seed 1 --variant luoshu", /random, not luoshu/],
  ["5 --seed -1", /--seed .*"-1"/],
  ["3 --sum 10", /9 and 12/],
  ["4 --sum 100", /98 and 102, but a step of 2 gives 100/],
  ["4 --sum 101", /98 and 102$/m],
  ["3 --sum 9 --start 1", /not both/],
  ["3 --step 9007199254740991", /safe integer/],
  ["5 -o .", /cannot write \.: .*directory/],
  ["\x1b[2J\n5", /\\u\{1b\}/],
  ["verify missing.csv", /cannot read missing.csv: no such file/],
  ["verify .", /cannot read \.: .*directory/],
  ["verify", /empty/],
  ["verify --many --flat", /not both/],
  ["verify --any-numbers --step 2", /one or the other/],
  ["verify --rows 1", /--rows/],
])("magic-square %j fails with one line", (args, cause) => {
  const { status, stdout, stderr } = run(args.split(" ").filter(Boolean));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^magic-square: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
});

test("-o takes a name that looks like a negative number", () => {
  const cwd = scratchFolder();
  expect([run(["1", "-o", "-1.csv"], "", { cwd }), read(cwd, "-1.csv")]).toEqual([done(""), "1\n"]);
});

test.each([801, 2101])("order %i is added to a file that standard output appends to", (order) => {
  const [folder] = folderWithOldFile();
  const descriptor = openSync(join(folder, "a"), "a");
  expect(run([String(order)], "", { stdio: ["pipe", descriptor, "pipe"] }).status).toBe(0);
  closeSync(descriptor);
  expectSame(read(folder, "a"), `old${textOf(squareOf(order, "luoshu"), "csv", order)}`);
});

describe("pipes", () => {
  test("a reader that leaves ends the command, silently", async () => {
    const { child, ended } = start(["94906265"]);
    child.stdout.once("data", () => child.stdout.destroy());
    expect([String(await bytesOf(child.stderr)), await ended]).toEqual(["", [0, null]]);
  });

  test.each(["ECONNRESET", "ENOTCONN", "EOF"])("so does one whose system reports that as %s", (code) => {
    const hook = withHook(`fs.writeSync = () => { throw Object.assign(new Error(), { code: "${code}" }); };`);
    expect(run(["3"], "", hook)).toEqual({ status: 0, stdout: "", stderr: "" });
  });

  test("a slow reader gets every byte, from a pipe that does not block too", async () => {
    // Touching process.stdout makes a pipe non-blocking.
    const child = spawn(process.execPath, ["--import", "data:text/javascript,process.stdout", COMMAND, "701"]);
    const ended = once(child, "close");
    let text = "";
    for await (const chunk of child.stdout) {
      text += chunk;
      await sleep(3);
    }
    expectSame(text, textOf(squareOf(701, "luoshu"), "csv", 701));
    expect(await ended).toEqual([0, null]);
  });
});

test("the help names every variant, transform and format, and each format's options", () => {
  const options = formats.flatMap((format) => formatInfo(format).options.map((name) => `--${name}`));
  const words = run(["--help"]).stdout.split(/[\s,]+/);
  expect(words).toEqual(expect.arrayContaining([...variants, ...transforms, ...formats, ...options]));
});

test("a header far larger than the scratch memory is the same in a file and through a pipe", () => {
  const cwd = scratchFolder();
  const job = ["700001", "--rows", "0:2"];
  expect(run([...job, "-o", "a.md"], "", { cwd })).toEqual(done(""));
  const file = read(cwd, "a.md");
  expectSame(run([...job, "-f", "markdown"]).stdout, file);
  expectSame(file.split("\n", 2).join("\n"), `|${" |".repeat(700_001)}\n|${"--:|".repeat(700_001)}`);
});
