// The whole command, start-up included, beside GNU seq writing the same numbers in as many bytes.
import { rmSync } from "node:fs";
import type { Race } from "../race.js";
import { COMMAND, NODE, peakMemory, scratchFile, shell, tryShell } from "../shell.js";
import { printLimit, printNote } from "../table.js";

const ORDER = 10_001;
const ours = `${COMMAND} ${ORDER}`;

function isValid(format: string): boolean {
  return shell(`${ours} -f ${format} | ${COMMAND} verify`).startsWith("Valid");
}

export function* commandRaces(): Generator<Race> {
  yield {
    job: "magic-square 5",
    order: 5,
    units: 1,
    unit: "run",
    check: (output: string) => output.startsWith("11,18,25,2,9\n"),
    product: { run: () => shell(`${COMMAND} 5`) },
    rivals: {
      "node -e 0": { run: () => shell(`${NODE} -e 0`), check: (output: string) => output === "", within: 1.5 },
    },
  };

  yield {
    job: "magic-square -f npy > /dev/null",
    order: ORDER,
    check: () => isValid("npy"),
    product: { run: () => shell(`${ours} -f npy > /dev/null`) },
    rivals: { "the same as csv": { run: () => shell(`${ours} > /dev/null`), check: () => isValid("csv"), within: 1 } },
  };
}

export function* seqRaces(): Generator<Race> {
  if (!String(tryShell("seq --version").stdout).includes("GNU")) return printNote("skipped: GNU seq is not installed");
  const seq = `seq ${ORDER ** 2}`;
  const isSameWork = isValid("csv") && shell(`${ours} | wc -c`) === shell(`${seq} | wc -c`);
  const file = scratchFile("square.csv");
  const prepare = (): void => rmSync(file, { force: true });
  for (const [name, sink, faster] of [
    ["> /dev/null", "> /dev/null", 2.5],
    ["| cat", "| cat > /dev/null", 2],
    ["> file", `> "${file}"`, 2],
  ] as const) {
    yield {
      job: `magic-square ${name}`,
      order: ORDER,
      check: () => isSameWork,
      product: { run: () => shell(`${ours} ${sink}`), prepare },
      rivals: { "GNU seq": { run: () => shell(`${seq} ${sink}`), prepare, faster } },
    };
  }
  prepare();
}

export function printProcessCosts(): void {
  for (const order of [ORDER, 40_001])
    printLimit("magic-square, peak memory", order, peakMemory(String(order)), "MB", 100);
  const program = `
    const start = performance.now();
    const { magicSquare } = await import('magic-square-wasm');
    const loaded = performance.now();
    const isRight = magicSquare(101).toInt32Array().at(-51) === 1;
    if (isRight) console.log(loaded - start, performance.now() - loaded);`;
  const runs = Array.from({ length: 5 }, () => shell(`${NODE} --input-type=module -e "${program}"`).split(" "));
  const best = (index: number): number => Math.min(...runs.map((times) => Number(times[index])));
  printLimit("a new process: import", 101, best(0), "ms");
  printLimit("a new process: first toInt32Array", 101, best(1), "ms");
}
