// The command on a real pseudo-terminal, made by util-linux's `script`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { describe, expect, onTestFinished, test } from "vitest";
import { COMMAND, eventually, read, run, SLOW_JOB, scratchFolder, withHook } from "../support/helpers";
import { has, IS_LINUX, NODE, quoted } from "../support/shell";

const MS = `${NODE} ${quoted(COMMAND)}`;
const SLOW_JOB_BYTES = Number(magicSquare(Number(SLOW_JOB[0])).byteLength({ columns: [0, 1] }));

const onTerminal = (args) => scriptOnTerminal(`exec ${MS} ${args}`);

function scriptOnTerminal(script, options) {
  const child = spawn("script", ["--quiet", "--return", "--command", `stty cols 100; ${script}`, "/dev/null"], options);
  onTestFinished(() => void child.kill());
  let screen = "";
  child.stdout.on("data", (text) => (screen += text));
  const ended = once(child, "close").then(([status]) => ({ status, screen }));
  const shows = (pattern) => eventually(() => expect(screen).toMatch(pattern));
  return { shows, ended, type: (keys) => child.stdin.write(keys), close: () => child.kill("SIGKILL") };
}

describe.runIf(IS_LINUX && has("script --version"))("on a terminal", () => {
  test("the order is asked for", async () => {
    const { shows, type, ended } = onTerminal("");
    await shows("Order of the square: ");
    type("3\r");
    expect(await ended).toEqual({ status: 0, screen: "Order of the square: 3\r\n4,9,2\r\n3,5,7\r\n8,1,6\r\n" });
  });

  test.each([
    ["\x04", 0, /Valid/],
    ["\x03", 130, /4 9 2\s*$/],
  ])("a typed square, then %j, ends with status %i", async (key, status, screen) => {
    const { shows, type, ended } = onTerminal("verify");
    await shows("Ctrl-D");
    type("8 1 6\r3\t5\t7\r4 9 2\r");
    await shows("4 9 2");
    type(key);
    expect(await ended).toEqual({ status, screen: expect.stringMatching(screen) });
  });

  test.each(["3 -f npy", "3 -f npy -o /dev/tty"])("%s is refused", async (args) => {
    const screen = expect.stringMatching(/^magic-square: format npy is binary.*a file or a pipe\r\n$/);
    expect(await onTerminal(args).ended).toEqual({ status: 2, screen });
  });

  /** Starts a job that writes a.csv, with the shell's words `before` and `after` it, and waits until it is under way. */
  async function underWay(before, after = "", options = {}) {
    const cwd = scratchFolder();
    const script = `echo $$ > pid; ${before} ${MS} ${SLOW_JOB.join(" ")} -o a.csv ${after}`;
    const terminal = scriptOnTerminal(script, { ...options, cwd });
    await eventually(() => expect(readdirSync(cwd).join()).toContain(".tmp"));
    return { ...terminal, cwd, hangUp: () => process.kill(Number(read(cwd, "pid")), "SIGHUP") };
  }

  test("a hang-up stops a job, and leaves nothing", async () => {
    const { cwd, ended, hangUp } = await underWay("exec");
    hangUp();
    expect([(await ended).status, readdirSync(cwd)]).toEqual([129, ["pid"]]);
  });

  const REVOKING = `const { fstatSync } = fs;
    const { isatty } = require("node:tty");
    fs.fstatSync = (descriptor) => {
      if (descriptor <= 2 && !isatty(descriptor)) throw Object.assign(new Error(), { code: "EBADF" });
      return fstatSync(descriptor);
    };`;

  test.each([
    ["", ""],
    [", where that revokes it as on macOS", REVOKING],
  ])("so does closing the terminal%s", async (_name, hook) => {
    const { cwd, close } = await underWay("exec", "", withHook(hook));
    close();
    await eventually(() => expect(readdirSync(cwd)).toEqual(["pid"]));
  });

  test.each([
    ["GNU's nohup", "exec nohup", ""],
    ["nohup with its output thrown away", "exec nohup", "> /dev/null 2>&1"],
    ["the nohup of macOS, which leaves standard input alone", "trap '' HUP; exec", ">> nohup.out 2>&1"],
  ])("a job outlives a hang-up under %s", async (_name, before, after) => {
    const { cwd, hangUp } = await underWay(before, after);
    hangUp();
    await eventually(() => expect(statSync(join(cwd, "a.csv")).size).toBe(SLOW_JOB_BYTES));
  });

  test.each([`${MS} ${SLOW_JOB.join(" ")} -o a.csv`, `${MS} 10001 2> /dev/null | ${MS} verify`])(
    "a detached job ends with status 0, though its terminal is closed under its progress bar (%#)",
    async (job) => {
      const cwd = scratchFolder();
      const fastClock = withHook("const { now } = Date; Date.now = () => 20 * now();");
      const detached = `setsid --fork sh -c ${quoted(`${job}; echo $? > status`)}; sleep 60`;
      const { shows, close } = scriptOnTerminal(detached, { ...fastClock, cwd });
      await shows(/\] \d+%/);
      close();
      await eventually(() => expect(read(cwd, "status")).toMatch(/\n/));
      expect(read(cwd, "status")).toBe("0\n");
    },
  );

  test("the bars of many files bring no warning of a leak", async () => {
    const cwd = scratchFolder();
    run(["301", "-o", "a"], "", { cwd });
    const slowFiles = withHook("let now = 0; Date.now = () => (now += 2000);");
    const { status, screen } = await scriptOnTerminal(`${MS} verify ${"a ".repeat(12)}`, { ...slowFiles, cwd }).ended;
    expect([status, screen.match(/\] \d+%.*a: valid/g).length]).toEqual([0, 12]);
    expect(screen).not.toContain("Warning");
  });

  test("a long job shows a progress bar, and a short one none", async () => {
    expect(await onTerminal("101 > /dev/null").ended).toEqual({ status: 0, screen: "" });
    const { shows, type, ended } = onTerminal("1000001 > /dev/null");
    await shows(/\] \d+% +[\d.]+ [MG]B of 12.9 TB .*B\/s .* left/);
    type("\x03");
    expect((await ended).status).toBe(130);
  });
});
