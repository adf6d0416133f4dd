// npm run bench: chooses the jobs, and runs each in a process of its own, so that none warms or litters another.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { arch, cpus, totalmem, type } from "node:os";
import { parseArgs } from "node:util";
import { magicSquare, type SquareOptions, variants } from "magic-square-wasm";
import { name as packageName, version } from "../package.json";
import { chart } from "./chart.js";
import { LIBRARY_JOBS } from "./jobs/library.js";
import { NODE_JOBS } from "./jobs/node.js";
import { racePeers } from "./peers/index.js";
import { removeFile } from "./programs.js";
import { type Job, type Result, race } from "./race.js";
import { HEADING, lines } from "./table.js";
import { busyCores, doubtAbout } from "./trust.js";

const JOBS = [...LIBRARY_JOBS, ...NODE_JOBS];
/** The baselines count in 32 bits. */
const MAX_ORDER = 46_340;

const HELP = `Usage: npm run bench -- [NAME…] [ORDER…] [options]

Times the jobs whose names hold a NAME, or all of them, each at its own order or at every ORDER.
A job that cannot take an order is skipped.

  --variant V, --transform T   another square
  --peers        also NumPy, Octave, R's magic, vectorious and GNU seq; PYTHON names the Python
  --browser      the library's jobs in Chromium, found on the PATH or named by CHROMIUM
  --json         print the results as JSON, with times in milliseconds
  --chart FILE   also draw them as SVG
  --help         print this help

To save the JSON without npm's banner:
  npm run --silent bench -- --json > results.json

Jobs:
  ${JOBS.map(({ name }) => name).join("\n  ")}`;

const PEERS_HINT = "To race NumPy, Octave, R and others too, where they are installed: npm run bench -- --peers";

const FLAGS = {
  variant: { type: "string" },
  transform: { type: "string" },
  peers: { type: "boolean" },
  browser: { type: "boolean" },
  json: { type: "boolean" },
  chart: { type: "string" },
  help: { type: "boolean" },
} as const;

/** One row of the table. It is passed to a child process as JSON. */
interface Task {
  readonly name: string;
  readonly order: number;
  readonly options: SquareOptions;
  readonly withPeers: boolean;
}

function jobsNamed(names: string[], offered: Job[]): Job[] {
  if (names.length === 0) return offered;
  const jobs = names.flatMap((name) => {
    const matches = offered.filter((job) => job.name.toLowerCase().includes(name.toLowerCase()));
    if (matches.length === 0) throw new Error(`no job is named "${name}": see --help`);
    return matches;
  });
  return [...new Set(jobs)];
}

/** Refuses what no job could take. */
function checkSquare(orders: number[], { variant, transform }: SquareOptions): void {
  if (variant && !variants.includes(variant)) throw new Error(`the variant must be one of ${variants.join(", ")}`);
  magicSquare(1, { transform });
  for (const order of orders) {
    if (order > MAX_ORDER) throw new Error(`an order must be at most ${MAX_ORDER}`);
    magicSquare(order);
  }
}

function raceInChild(task: Task): Result {
  const env = { ...process.env, BENCH_TASK: JSON.stringify(task) };
  const args = ["--expose-gc", process.argv[1] as string];
  return JSON.parse(execFileSync(process.execPath, args, { env, encoding: "utf8", stdio: "pipe" }));
}

/** Watches the machine around the race, to tell whether its result can be trusted. */
async function watched(runRace: () => Result | Promise<Result>): Promise<Result> {
  const coresBefore = await busyCores();
  const result = await runRace();
  if ("skipped" in result) return result;
  return { ...result, doubt: doubtAbout(result.spread, Math.max(coresBefore, await busyCores())) };
}

function describeMachine(): string {
  const processors = cpus();
  return `${processors.length} × ${processors[0]?.model} (${arch()}), ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: FLAGS });
  if (values.help) return console.log(HELP);
  if (values.browser && values.peers) throw new Error("the peers do not run in a browser");
  const options = { variant: values.variant, transform: values.transform } as SquareOptions;
  const orders = positionals.map(Number).filter(Number.isFinite);
  const names = positionals.filter((word) => !Number.isFinite(Number(word)));
  checkSquare(orders, options);
  const tasks = jobsNamed(names, values.browser ? LIBRARY_JOBS : JOBS).flatMap(({ name, order: ownOrder }) =>
    (orders.length > 0 ? orders : [ownOrder]).map((order) => ({
      name,
      order,
      options,
      withPeers: values.peers ?? false,
    })),
  );

  const browser = values.browser ? await import("./browser.js") : undefined;
  const machine = describeMachine();
  const runtime = browser ? await browser.version() : `Node ${process.versions.node}`;
  const say = values.json ? () => {} : console.log;
  const date = new Date().toISOString().slice(0, 10);
  const subject = `${packageName} ${version}`;
  say(`${subject}, ${date}\n${machine}, ${runtime}\n${HEADING}`);
  const results: Result[] = [];
  for (const task of tasks) {
    const result = await watched(() =>
      browser ? browser.raceInChromium(task.name, task.order, options) : raceInChild(task),
    );
    results.push(result);
    say(lines(result));
  }
  const timed = results.filter((result) => "time" in result);
  const doubtful = timed.filter(({ doubt }) => doubt).length;
  if (doubtful > 0)
    say(`\n${doubtful} of ${timed.length} rows cannot be trusted. Run those jobs again on a quiet machine.`);
  if (!values.peers && !browser) say(`\n${PEERS_HINT}`);
  if (values.json) console.log(JSON.stringify({ version, date, machine, runtime, results }));
  if (values.chart) writeFileSync(values.chart, chart(timed, subject, date));
}

async function runTask({ name, order, options, withPeers }: Task): Promise<void> {
  const job = JOBS.find((candidate) => candidate.name === name) as Job;
  const result = await race(job, order, options);
  const peers = withPeers && "time" in result ? await racePeers(job, order) : {};
  console.log(JSON.stringify({ ...result, ...peers }));
}

try {
  const task = process.env.BENCH_TASK;
  await (task ? runTask(JSON.parse(task)) : main());
} catch (error) {
  const { message, stderr } = error as Error & { stderr?: string };
  console.error((stderr || message).trim().split("\n").at(-1));
  process.exitCode = 2;
} finally {
  removeFile();
}
