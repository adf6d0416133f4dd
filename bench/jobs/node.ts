// The jobs that need Node: threads, and the command with its start-up.
import { execSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import type { Format, MagicSquare } from "magic-square-wasm";
import { fillParallel, sharedInt32Array } from "magic-square-wasm/node";
import { ifPlainLuoshu, type Job, type Race } from "../race.js";
import type { Contender } from "../timing.js";
import { isValid, memset } from "./library.js";

export const NODE = JSON.stringify(process.execPath);
/** It is in the project, since the temporary folder may be in memory. */
export const FILE = "build/bench/square";
const COMMAND = `${NODE} dist/cli.cjs`;
const BASELINE = `${NODE} build/bench/command.js`;

export const shell = (script: string): string => execSync(script, { encoding: "utf8", stdio: "pipe" }).trim();
export const removeFile = (): void => rmSync(FILE, { force: true });

/**
 * A program whose output goes where the shell's words `ending` send it. It is right if `reader`, given that output,
 * prints what is `expected`. Output that was not kept in the file is made again for the reader.
 */
export function program(script: string, ending: string, reader: string, expected: RegExp): Contender {
  return {
    prepare: removeFile,
    run: () => shell(`${script} ${ending}`),
    check: () => expected.test(shell(ending.includes(FILE) ? `${reader} < ${FILE}` : `${script} | ${reader}`)),
  };
}

/** `dd` writing as many bytes. For less than a block of them, the limit is Node's own start-up. */
function writingLimit(bytes: number, ending: string): NonNullable<Race["limit"]> {
  const blockBytes = ending.includes(FILE) ? 2 ** 18 : 2 ** 16; // These are the sizes at which dd is fastest.
  const blocks = Math.round(bytes / blockBytes);
  const script = blocks > 0 ? `dd if=/dev/zero bs=${blockBytes} count=${blocks}` : `${NODE} -e 0`;
  return { name: blocks > 0 ? "dd" : "node", ...program(script, ending, "wc -c", RegExp(`^${blocks * blockBytes}$`)) };
}

function commandFor({ order, variant, transform }: MagicSquare): string {
  const seed = variant === "random" ? " --seed 1" : "";
  return `${COMMAND} ${order} --variant ${variant} --transform ${transform}${seed}`;
}

function csvJob(name: string, order: number, ending: string, peers?: Job["peers"]): Job {
  const writing = (script: string): Contender => program(script, ending, `${COMMAND} verify`, /^Valid/);
  function setUp(square: MagicSquare): Race {
    const bytes = Number(square.byteLength());
    return {
      bytes,
      ours: writing(commandFor(square)),
      typescript: ifPlainLuoshu(square, writing(`${BASELINE} ${square.order} csv`)),
      limit: writingLimit(bytes, ending),
    };
  }
  return { name, order, peers: { seq: ending, ...peers }, setUp };
}

/** A file of doubles. In each of these formats the cells come last, and a magic square's transpose is one too. */
function binaryJob(format: Format): Job {
  function setUp(square: MagicSquare): Race {
    const cellCount = square.order * square.order;
    const bytes = Number(square.byteLength({ format, dtype: "float64" }));
    if (bytes >= 2 ** 31) throw new RangeError("the file would be too large to read back and check");
    const writing = (script: string): Contender => ({
      prepare: removeFile,
      run: () => shell(`${script} > ${FILE}`),
      check(): boolean {
        const file = readFileSync(FILE);
        return (
          file.length === bytes &&
          isValid(new Float64Array(file.buffer, file.byteOffset + bytes - 8 * cellCount, cellCount))
        );
      },
    });
    return {
      bytes,
      ours: writing(`${commandFor(square)} --format ${format} --dtype float64`),
      typescript:
        format === "raw"
          ? ifPlainLuoshu(square, writing(`${BASELINE} ${square.order} raw`))
          : "the one for raw serves, since only a header differs",
      limit: writingLimit(bytes, `> ${FILE}`),
    };
  }
  return { name: `command > ${format} file`, order: 10_001, setUp };
}

function fillingInParallel(square: MagicSquare): Race {
  const cellCount = square.order * square.order;
  const prepare = (): void => void gc?.(); // Node would free dropped shared memory too late.
  return {
    bytes: 4 * cellCount,
    ours: { run: () => fillParallel(square, sharedInt32Array(cellCount)), check: isValid, prepare },
    typescript: 'it has no threads; see "new Int32Array"',
    limit: { ...memset(() => new Int32Array(cellCount)), prepare },
  };
}

export const NODE_JOBS: Job[] = [
  { name: "fillParallel, new array", order: 10_001, setUp: fillingInParallel },
  csvJob("command, start-up", 5, "> /dev/null"),
  csvJob("command > /dev/null", 10_001, "> /dev/null"),
  csvJob("command | cat", 10_001, "| cat > /dev/null"),
  csvJob("command > file", 10_001, `> ${FILE}`),
  csvJob("command > disk, synced", 5001, `> ${FILE} && sync ${FILE}`, { NumPy: `savetxt ${FILE}` }),
  binaryJob("npy"),
  binaryJob("raw"),
  binaryJob("mat"),
];
