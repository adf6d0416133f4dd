// Signals and the limits of a process.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { eventually, folderWithOldFile, SLOW_JOB, start, withHook } from "../support/helpers";
import { IS_POSIX, shell } from "../support/shell";

async function expectNothingLeftBy(signal, options) {
  const [folder, expectIntact] = folderWithOldFile();
  const { child, ended } = start([...SLOW_JOB, "-o", join(folder, "a")], options);
  await eventually(() => expect(readdirSync(folder)).toHaveLength(2));
  child.kill(signal);
  expect(await ended).toEqual([null, signal]);
  expectIntact();
}

describe.runIf(IS_POSIX)("-o loses nothing and leaves nothing", () => {
  test.each(["SIGINT", "SIGTERM", "SIGQUIT", "SIGXCPU", "SIGUSR2", "SIGALRM", "SIGVTALRM"])("after %s", (signal) =>
    // Two of these may dump core in the working folder.
    expectNothingLeftBy(signal, { cwd: folderWithOldFile()[0] }),
  );

  test("after a second Ctrl-C, while the temporary file is being removed", () => {
    const again = `const { unlinkSync } = fs; fs.unlinkSync = (path) => { process.kill(process.pid, "SIGINT"); unlinkSync(path); };`;
    return expectNothingLeftBy("SIGINT", withHook(again));
  });

  test.each([301, 1001])("when the disk takes no more of order %i", (order) => {
    const [folder, expectIntact] = folderWithOldFile();
    expect(shell(`ulimit -f 100; ms ${order} -o a`, folder)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/cannot write a: file too large/),
    });
    expectIntact();
  });
});
