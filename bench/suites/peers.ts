// Other tools, where they are installed. Each times itself from inside, so start-up is left out on both sides.
import { rmSync } from "node:fs";
import { magicSquare, verify } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { bestTime, checkedTime, type Result } from "../race.js";
import { COMMAND, scratchFile, shell, timeAfterStartUp, tryShell } from "../shell.js";
import { printNote } from "../table.js";

/** Gives a time in nanoseconds, or nothing for an order that the peer cannot do. */
type Peer = (order: number, job?: string, file?: string) => number | undefined | Promise<number | undefined>;

/** Enough for several runs of the product, as the peers get. */
const SAMPLING_MS = 400;

function skipped(name: string): undefined {
  printNote(`skipped: ${name} is not installed`);
}

function program(
  name: string,
  probe: string,
  command: (order: number, job?: string, file?: string) => string,
): Peer | undefined {
  if (tryShell(probe).status !== 0) return skipped(name);
  return (...args) => {
    const seconds = Number(shell(command(...args)));
    if (!seconds) throw new Error(`${name} gave a wrong result`);
    return seconds * 1e9;
  };
}

async function vectorious(): Promise<Peer | undefined> {
  const name = "vectorious";
  const library = await import(name).catch(() => skipped(`${name} (npm install --no-save ${name})`));
  if (!library) return undefined;
  return async (order) => {
    const run = (): { data: Float64Array } => library.magic(order);
    if (verify(run().data).valid) return bestTime({ run }, SAMPLING_MS);
    printNote(`skipped: ${name} gives no magic square at order ${order}`);
    return undefined;
  };
}

export async function* peerResults(): AsyncGenerator<Result> {
  const python = process.env.PYTHON ?? "python3";
  const numpy = program(
    `NumPy for ${python} (set PYTHON to choose another)`,
    `${python} -c "import numpy"`,
    (order, job, file = "") => `${python} bench/peers/peer.py ${job} ${order} "${file}"`,
  );
  const octave = program("Octave", "octave --version", (order) => `octave --quiet bench/peers/peer.m ${order}`);
  const r = program(
    "R's magic package",
    "Rscript -e 'library(magic)'",
    (order) => `Rscript bench/peers/peer.R ${order}`,
  );
  const npm = await vectorious();

  function* line(
    job: string,
    order: number,
    time: number,
    rival: string,
    its?: number,
    faster?: number,
  ): Generator<Result> {
    if (its) yield { job, order, unit: "cell", time: time / order ** 2, rival, rivalTime: its / order ** 2, faster };
  }

  for (const order of [5001, 5000, 5002]) {
    const square = magicSquare(order, { variant: "classic" });
    const time = await checkedTime(
      "toInt32Array",
      () => square.toInt32Array(),
      (cells) => verify(cells).valid,
      SAMPLING_MS,
    );
    yield* line("toInt32Array", order, time, "NumPy, strided views", await numpy?.(order, "views"), 8);
    yield* line("toInt32Array", order, time, "NumPy, the formula", await numpy?.(order, "formula"), 8);
    yield* line("toInt32Array", order, time, "Octave", await octave?.(order), order % 2 ? 30 : 12);
    yield* line("toInt32Array", order, time, "vectorious", await npm?.(order), 10);
    yield* line("toInt32Array", order, time, "R's magic", await r?.(order), 100);
  }

  const order = 5001;
  const square = magicSquare(order, { variant: "classic" });
  const [file, theirs] = [scratchFile("ours.csv"), scratchFile("theirs.csv")];
  const write = { run: () => writeSquare(square, file), prepare: () => rmSync(file, { force: true }) };
  await write.run();
  const verifying = `${COMMAND} verify "${file}"`;
  if (!shell(verifying).startsWith("Valid")) throw new Error("the written file is wrong");
  const reading = timeAfterStartUp(verifying);
  const writing = await bestTime(write, SAMPLING_MS);
  const cells = square.toInt32Array();
  const checking = await checkedTime(
    "verify",
    () => verify(cells),
    (report) => report.valid,
  );
  yield* line("writeSquare, csv file", order, writing, "NumPy savetxt", await numpy?.(order, "savetxt", theirs), 50);
  yield* line(
    "magic-square verify, csv",
    order,
    reading,
    "NumPy loadtxt, sums, sort",
    await numpy?.(order, "loadtxt", file),
    4,
  );
  yield* line("verify, Int32Array", order, checking, "NumPy sums, sort", await numpy?.(order, "sort"), 3);
}
