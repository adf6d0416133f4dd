// Times every way of getting cells on random jobs, and lists the slowest beside the median of their kind.
import { readFileSync } from "node:fs";
import { type Output, wasmInt32Array } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { bytesOf, drain, holdsOutput, holdsRegion } from "../checks.js";
import { checkedTime, type Result } from "../race.js";
import { COMMAND, NULL_DEVICE, scratchFile, shell, timeAfterStartUp } from "../shell.js";
import { printLimit } from "../table.js";
import { type Bounds, type Case, cases } from "./sweep-cases.js";

const CASES_PER_KIND = 36;
const CELLS = 4_000_000;

/** Nanoseconds for one checked run, and the bytes that it makes. */
type Measure = (job: Case) => Promise<[time: number, bytes: number]>;

function cellsBy<Value>(
  cellBytes: number,
  run: (job: Case) => Value,
  cell: (made: Value, row: number, column: number, width: number) => unknown,
): Measure {
  return async (job) => {
    const check = (made: Value): boolean =>
      holdsRegion(job.square, job.region, (row, column) => cell(made, row, column, job.width));
    return [await checkedTime("the sweep", () => run(job), check), cellBytes * job.height * job.width];
  };
}

const flat = (cells: ArrayLike<number>, row: number, column: number, width: number): unknown =>
  cells[row * width + column];
const nested = (rows: ArrayLike<number>[], row: number, column: number): unknown => rows[row]?.[column];

function bytesBy(run: (job: Case, output: Output) => unknown, read?: (job: Case, output: Output) => Buffer): Measure {
  return async (job) => {
    const output = { format: job.format, ...job.region };
    const bytes = read?.(job, output) ?? (await bytesOf(job.square.stream(output)));
    const time = await checkedTime(
      "the sweep",
      () => run(job, output),
      () => holdsOutput(job.square, output, bytes),
    );
    return [time, bytes.length];
  };
}

function commandLine({ square: { order, variant, transform }, format, region }: Case): string {
  const window = `--rows ${region.rows.join(":")} --columns ${region.columns.join(":")}`;
  return `${COMMAND} ${order} --variant ${variant} --transform ${transform} -f ${format} ${window}`;
}

function kinds(): Record<string, [Measure, Bounds]> {
  const fillInto = (target: Int32Array | Float64Array): Measure =>
    cellsBy(target.BYTES_PER_ELEMENT, ({ square, region }) => square.fill(target, region), flat);
  const iterateRows: Measure = async (job) => {
    const { square, region } = job;
    const kept = [...square.rows(region)];
    const run = (): number => {
      let cells = 0;
      for (const row of square.rows(region)) cells += row.length;
      return cells;
    };
    const check = (cells: number): boolean =>
      cells === job.height * job.width && holdsRegion(square, region, (row, column) => nested(kept, row, column));
    return [await checkedTime("rows", run, check), job.height * (kept[0]?.byteLength ?? 0)];
  };
  const stream = bytesBy(({ square }, output) => drain(square.stream(output)));
  const write = bytesBy(({ square }, output) => writeSquare(square, NULL_DEVICE, output));
  const toText = bytesBy(
    ({ square }, output) => square.toText(output).charCodeAt(0),
    ({ square }, output) => Buffer.from(square.toText(output)),
  );
  const command: Measure = async (job) => {
    const file = scratchFile("sweep");
    shell(`${commandLine(job)} > "${file}"`);
    const bytes = readFileSync(file);
    if (!holdsOutput(job.square, { format: job.format, ...job.region }, bytes)) throw new Error("the command is wrong");
    return [timeAfterStartUp(commandLine(job)), bytes.length];
  };
  const any = { maxCells: CELLS };
  const int32 = { ...any, maxOrder: 46_340 };
  const whole = { maxCells: Infinity, isWhole: true };
  return {
    "fill in place": [fillInto(wasmInt32Array(CELLS)), int32],
    "fill Int32Array": [fillInto(new Int32Array(CELLS)), int32],
    "fill Float64Array": [fillInto(new Float64Array(CELLS)), any],
    toInt32Array: [cellsBy(4, ({ square }) => square.toInt32Array(), flat), whole],
    toArray: [cellsBy(8, ({ square }) => square.toArray(), nested), { ...whole, maxOrder: 5000 }],
    rows: [iterateRows, any],
    toText: [toText, any],
    "toText, picture": [toText, { maxCells: 4096, formats: ["svg"] }],
    stream: [stream, any],
    "stream, binary": [stream, { ...any, formats: ["npy"] }],
    writeSquare: [write, any],
    "writeSquare, binary": [write, { ...any, formats: ["npy"] }],
    command: [command, { maxCells: 4 * CELLS }],
  };
}

export async function* sweepResults(seed: number): AsyncGenerator<Result> {
  for (const [index, [kind, [measure, bounds]]] of Object.entries(kinds()).entries()) {
    const timed: { job: Case; name: string; time: number; perByte: number }[] = [];
    // Twice through, so that one noisy moment does not make a case the slowest.
    for (let pass = 0; pass < 2; pass++) {
      for (const [place, job] of [...cases(seed + 7919 * index, CASES_PER_KIND, bounds)].entries()) {
        const [latest, bytes] = await measure(job);
        const time = Math.min(latest, timed[place]?.time ?? Infinity);
        const { square, height, width, format } = job;
        const what = /^(toText|stream|write|command)/.test(kind) ? `${kind.split(",")[0]} ${format}` : kind;
        timed[place] = { job, name: `${what}, ${square.variant} ${height}x${width}`, time, perByte: time / bytes };
      }
    }

    const isLarge = ({ job }: { job: Case }): boolean => job.width >= 100 && job.width * job.height > 1e6;
    const large = (timed.some(isLarge) ? timed.filter(isLarge) : timed).toSorted((a, b) => b.perByte - a.perByte);
    const rivalTime = large[large.length >> 1]?.perByte as number;
    for (const { job, name, perByte } of large.slice(0, 2)) {
      const within = isLarge({ job }) ? 3 : undefined;
      yield {
        job: name,
        order: job.square.order,
        unit: "byte",
        time: perByte,
        rival: `the median of ${large.length}`,
        rivalTime,
        within,
      };
    }
    if (kind === "command") continue; // its small jobs vanish in the noise of starting a process

    const perCell = ({ job, time }: { job: Case; time: number }): number => time / (job.height * job.width);
    const [column] = timed.filter(({ job }) => job.width === 1).sort((a, b) => perCell(b) - perCell(a));
    if (column)
      printLimit(
        column.name,
        column.job.square.order,
        perCell(column),
        "ns/cell",
        kind.includes("picture") ? undefined : 100,
      );
    const [tiny] = timed.toSorted((a, b) => a.job.square.order - b.job.square.order);
    if (tiny) printLimit(tiny.name, tiny.job.square.order, tiny.time, "ns/call");
  }
}
