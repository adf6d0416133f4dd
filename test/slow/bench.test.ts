// The benchmark as a tool. No time is judged here.
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { timeAll } from "../../bench/timing";
import { doubtAbout } from "../../bench/trust";
import { version } from "../../package.json";
import { ROOT, read, scratchFolder } from "../support/helpers";
import { has, quoted, shell } from "../support/shell";

test("every job of its help runs at another order", () => {
  const [, names] = shell("npm run --silent bench -- --help", ROOT).stdout.split("Jobs:");
  const { results } = JSON.parse(shell("node build/bench/main.js 301 --json", ROOT).stdout);
  expect(results.map(({ job }) => job)).toEqual(names.trim().split(/\n +/));
  for (const { order, time } of results) expect([order, time > 0]).toEqual([301, true]);
});

test.each(["--fast", "nothing", "2", "99999", "--variant none", "--browser --peers"])("%s gets one line", (words) => {
  const { status, stdout, stderr } = shell(`node build/bench/main.js ${words}`, ROOT);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^.+\n$/)]);
});

test("a job that cannot take the order is skipped with its reason, and the next one runs", () => {
  const words = "node build/bench/main.js random cells 3002";
  expect(shell(words, ROOT).stdout).toMatch(
    /^random +3,002 +skipped: .*3,000.*\nat, .*\n +no TypeScript baseline: .*odd/m,
  );
  expect(JSON.parse(shell(`${words} --json`, ROOT).stdout).results).toMatchObject([
    { job: "random", skipped: expect.stringMatching(/3,000/) },
    { time: expect.any(Number), spread: expect.any(Number), noBaseline: expect.stringMatching(/odd/) },
  ]);
});

test("the table and the JSON name the version and the day", () => {
  const today = () => new Date().toISOString().slice(0, 10);
  const days = [today()];
  const [heading] = shell("node build/bench/main.js cells", ROOT).stdout.split("\n");
  const json = JSON.parse(shell("node build/bench/main.js cells --json", ROOT).stdout);
  days.push(today());
  expect(days.map((day) => `magic-square-wasm ${version}, ${day}`)).toContain(heading);
  expect([json.version, days.includes(json.date)]).toEqual([version, true]);
});

test("a run without the peers ends by telling of them", () => {
  expect(shell("node build/bench/main.js cells", ROOT).stdout).toMatch(/\n.*npm run bench -- --peers\n$/);
  expect(shell("node build/bench/main.js cells --peers", ROOT).stdout).not.toContain("--peers");
});

const HAS_NUMPY = has(`${quoted(process.env.PYTHON ?? "python3")} -c "import numpy"`);

test.runIf(HAS_NUMPY)("NumPy enters both refills and every job that makes its square, at each kind of order", () => {
  const words = 'node build/bench/main.js "fill a" "new Int" "new Float" synced 101 102 104 --peers --json';
  const { results } = JSON.parse(shell(words, ROOT).stdout);
  const entries = results.map(({ peers }) => Object.keys(peers).some((name) => name.startsWith("NumPy")));
  expect(entries).toEqual(new Array(15).fill(true));
});

test("a run beside a busy program is not to be trusted", () => {
  const load = 'for core in $(seq $(getconf _NPROCESSORS_ONLN)); do timeout 60 yes > /dev/null & busy="$busy $!"; done';
  const { stdout } = shell(`${load}; node build/bench/main.js cells; kill $busy`, ROOT);
  expect(stdout).toMatch(/NOT TO BE TRUSTED: other programs.*1 of 1 rows cannot be trusted/s);
});

test("how busy is too busy depends on the number of cores", () => {
  expect(doubtAbout(0, 0.8, 2)).toMatch(/0.8 of 2 cores/);
  expect(doubtAbout(0, 0.8, 16)).toBeUndefined();
  expect(doubtAbout(0, 5, 16)).toMatch(/5.0 of 16 cores/);
});

test("a wrong result is not timed", async () => {
  await expect(timeAll({ rival: { run: () => 14, check: (sum) => sum === 15 } })).rejects.toThrow(/rival.*wrong/);
});

test("a round ends when its time has passed, though nearly all of that goes to preparing", async () => {
  const prepare = vi.fn(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50));
  const { quick } = await timeAll({ quick: { run: () => 15, check: (sum) => sum === 15, prepare } });
  // One call is for the check, and each of three rounds of 150 ms has room for three or four.
  expect(prepare.mock.calls.length).toBeLessThanOrEqual(13);
  expect(quick.best).toBeGreaterThan(0);
});

test("the line that the help and the manual give for saving the results writes JSON", () => {
  const [line] = shell("npm run --silent bench -- --help", ROOT).stdout.match(/npm .*> results\.json/);
  expect(read(ROOT, "docs/performance.md")).toContain(line);
  const path = join(scratchFolder(), "results.json");
  shell(`unset npm_config_loglevel; ${line.replace("> results.json", `cells > ${quoted(path)}`)}`, ROOT);
  expect(JSON.parse(read(path)).results).toHaveLength(1);
});
