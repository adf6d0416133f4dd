// The command on a real pseudo-terminal, made by util-linux's `script`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { COMMAND, has, SLOW_JOB, scratchFolder } from "./support/helpers";

/** `before` is the shell's words before the command. */
function onTerminal(args, { before = "exec", cwd } = {}) {
  const line = `stty cols 100; ${before} "${process.execPath}" "${COMMAND}" ${args}`;
  const child = spawn("script", ["--quiet", "--return", "--command", line, "/dev/null"], { cwd });
  onTestFinished(() => void child.kill());
  let screen = "";
  child.stdout.on("data", (text) => (screen += text));
  const ended = once(child, "close").then(([status]) => ({ status, screen }));
  const shows = (pattern) => vi.waitFor(() => expect(screen).toMatch(pattern), { timeout: 20_000 });
  return { shows, ended, type: (keys) => child.stdin.write(keys) };
}

describe.runIf(has("script --version"))("on a terminal", () => {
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

  async function hangUpOn(before) {
    const cwd = scratchFolder();
    const { ended } = onTerminal(`${SLOW_JOB.join(" ")} -o a.csv`, { before: `echo $$ > pid; ${before}`, cwd });
    await vi.waitFor(() => expect(readdirSync(cwd).join()).toContain(".tmp"), { timeout: 20_000, interval: 5 });
    process.kill(Number(readFileSync(join(cwd, "pid"))), "SIGHUP");
    return { cwd, ended };
  }

  test("a hang-up stops a job, and leaves nothing", async () => {
    const { cwd, ended } = await hangUpOn("exec");
    expect([(await ended).status, readdirSync(cwd)]).toEqual([129, ["pid"]]);
  });

  test("under nohup, a job outlives a hang-up", async () => {
    const { cwd } = await hangUpOn("exec nohup");
    const length = Number(magicSquare(Number(SLOW_JOB[0])).byteLength({ columns: [0, 1] }));
    await vi.waitFor(() => expect(statSync(join(cwd, "a.csv")).size).toBe(length), { timeout: 20_000 });
  });

  test("a long job shows a progress bar, and a short one none", async () => {
    expect(await onTerminal("101 > /dev/null").ended).toEqual({ status: 0, screen: "" });
    const { shows, type, ended } = onTerminal("1000001 > /dev/null");
    await shows(/\] \d+% +[\d.]+ [MG]B of 12.9 TB .*B\/s .* left/);
    type("\x03");
    expect((await ended).status).toBe(130);
  });
});
