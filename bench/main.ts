// npm run bench -- [ORDER…] [--sweep [--seed N]] [--peers] [--verify] [--threads] [--browser] [--chart FILE]
import { writeFileSync } from "node:fs";
import { arch, cpus } from "node:os";
import { parseArgs } from "node:util";
import { chart } from "./chart.js";
import { type Result, runRaces } from "./race.js";
import { arrayRaces } from "./suites/arrays.js";
import { browserResults } from "./suites/browser.js";
import { commandRaces, printProcessCosts, seqRaces } from "./suites/command.js";
import { peerResults } from "./suites/peers.js";
import { sweepResults } from "./suites/sweep.js";
import { textRaces } from "./suites/text.js";
import { threadResults } from "./suites/threads.js";
import { printCellTimes, variantResults } from "./suites/variants.js";
import { verifyRaces } from "./suites/verify.js";
import { printHeading, printResult } from "./table.js";

const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sweep: flag,
    peers: flag,
    verify: flag,
    threads: flag,
    browser: flag,
    seed: { type: "string", default: "1514" },
    chart: { type: "string" },
  },
});

async function* results(): AsyncGenerator<Result> {
  const isDefault = !(
    positionals.length ||
    values.sweep ||
    values.peers ||
    values.verify ||
    values.threads ||
    values.browser
  );
  // Commands come first: starting one from a process that holds large arrays adds tens of milliseconds.
  if (isDefault) {
    yield* runRaces(commandRaces());
    printProcessCosts();
  }
  if (isDefault || values.peers) yield* runRaces(seqRaces());
  for (const order of isDefault ? [9, 101, 1001, 10_001] : positionals.map(Number)) {
    yield* runRaces(arrayRaces(order));
    yield* runRaces(textRaces(order));
  }
  if (isDefault) {
    yield* variantResults();
    await printCellTimes();
  }
  if (values.peers) yield* peerResults();
  if (values.verify) yield* runRaces(verifyRaces());
  if (values.threads) yield* threadResults();
  if (values.browser) yield* browserResults();
  if (values.sweep) yield* sweepResults(Number(values.seed));
}

const unfit = positionals.find((order) => !(Number(order) % 2 === 1 && Number(order) <= 46_339));
if (unfit !== undefined) {
  console.error(`The baselines take odd orders up to 46339, not ${unfit}. Use --sweep for the others.`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${cpus().length} cores, ${arch()}. Best times; all output is checked first.\n`,
);
printHeading();
const all: Result[] = [];
for await (const result of results()) {
  printResult(result);
  all.push(result);
}
if (values.chart) writeFileSync(values.chart, chart(all));
