// The jobs that need Node: threads, and the command with its start-up.
import { readFileSync } from "node:fs";
import { type Format, type MagicSquare, verifyStream } from "magic-square-wasm";
import { fillParallel, sharedInt32Array } from "magic-square-wasm/node";
import {
  type Destination,
  FILE,
  HAS_POSIX_TOOLS,
  hasLength,
  isFile,
  type Judge,
  node,
  type Program,
  writing,
} from "../programs.js";
import { ifPlainLuoshu, type Job, type Race } from "../race.js";
import { isValid, memset } from "./library.js";

/** Writing as many bytes, by `dd` or else by Node. For less than a block of them, the limit is Node's own start-up. */
function writingLimit(bytes: number, destination: Destination): NonNullable<Race["limit"]> {
  const blockBytes = isFile(destination) ? 2 ** 18 : 2 ** 16; // These are the sizes at which dd is fastest.
  const blocks = Math.round(bytes / blockBytes);
  const limit = (name: string, program: Program): NonNullable<Race["limit"]> => ({
    name,
    ...writing(program, destination, hasLength(blocks * blockBytes)),
  });
  if (blocks === 0) return limit("node", node("-e", "0"));
  if (HAS_POSIX_TOOLS) return limit("dd", ["dd", "if=/dev/zero", `bs=${blockBytes}`, `count=${blocks}`]);
  return limit("node's write", node("build/bench/write-blocks.js", String(blockBytes), String(blocks)));
}

function command({ order, variant, transform }: MagicSquare, ...flags: string[]): Program {
  const seed = variant === "random" ? ["--seed", "1"] : [];
  return node("dist/cli.cjs", String(order), "--variant", variant, "--transform", transform, ...seed, ...flags);
}

function baseline({ order }: MagicSquare, format: "csv" | "raw"): Program {
  return node("build/bench/command.js", String(order), format);
}

function csvJob(name: string, order: number, destination: Destination, peers?: Job["peers"]): Job {
  const isSquare: Judge = async (output) => (await verifyStream(output)).valid;
  function setUp(square: MagicSquare): Race {
    const bytes = Number(square.byteLength());
    return {
      bytes,
      ours: writing(command(square), destination, isSquare),
      typescript: ifPlainLuoshu(square, writing(baseline(square, "csv"), destination, isSquare)),
      limit: writingLimit(bytes, destination),
    };
  }
  return { name, order, peers: { seq: destination, ...peers }, setUp };
}

/** A file of doubles. In each of these formats the cells come last, and a magic square's transpose is one too. */
function binaryJob(format: Format): Job {
  function setUp(square: MagicSquare): Race {
    const cellCount = square.order * square.order;
    const bytes = Number(square.byteLength({ format, dtype: "float64" }));
    if (bytes >= 2 ** 31) throw new RangeError("the file would be too large to read back and check");
    const isSquare: Judge = async (output) => {
      if (!(await hasLength(bytes)(output))) return false;
      const file = readFileSync(FILE);
      return isValid(new Float64Array(file.buffer, file.byteOffset + bytes - 8 * cellCount, cellCount));
    };
    return {
      bytes,
      ours: writing(command(square, "--format", format, "--dtype", "float64"), "file", isSquare),
      typescript:
        format === "raw"
          ? ifPlainLuoshu(square, writing(baseline(square, "raw"), "file", isSquare))
          : "the one for raw serves, since only a header differs",
      limit: writingLimit(bytes, "file"),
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
  csvJob("command, start-up", 5, "null device"),
  csvJob("command > null device", 10_001, "null device"),
  csvJob("command > pipe", 10_001, "pipe"),
  csvJob("command > file", 10_001, "file"),
  csvJob("command > disk, synced", 5001, "synced file", { NumPy: "save-csv" }),
  binaryJob("npy"),
  binaryJob("raw"),
  binaryJob("mat"),
];
