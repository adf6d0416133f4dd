// Every construction, transform and format beside luoshu. Each line is the slowest of its kind.
import {
  type Format,
  type MagicSquare,
  magicSquare,
  type Output,
  transforms,
  type Variant,
  wasmInt32Array,
} from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import { bytesOf, holdsOutput, holdsRegion } from "../checks.js";
import { checkedTime, type Result } from "../race.js";
import { NULL_DEVICE } from "../shell.js";
import { printLimit } from "../table.js";
import { TEXT_FORMATS } from "./sweep-cases.js";

/** One for each construction, and for the pandiagonal square that has the most runs in a row. */
const SQUARES: [Variant, number][] = [
  ["luoshu", 10_001],
  ["classic", 10_000],
  ["classic", 10_002],
  ["pandiagonal", 10_000],
  ["pandiagonal", 10_001],
  ["pandiagonal", 9_999],
];
/** Text is timed on a band of rows, to keep the table quick; the sweep takes others. */
const BAND = { rows: [3300, 3330] } as const;

async function timePerByte(square: MagicSquare, output: Output): Promise<number> {
  const bytes = await bytesOf(square.stream(output));
  const write = (): Promise<void> => writeSquare(square, NULL_DEVICE, output);
  return (await checkedTime("text", write, () => holdsOutput(square, output, bytes))) / bytes.length;
}

function slowest(results: Result[]): Result {
  return results.reduce((worst, next) => (next.time / next.rivalTime > worst.time / worst.rivalTime ? next : worst));
}

export async function* variantResults(): AsyncGenerator<Result> {
  const cells = wasmInt32Array(10_002 ** 2);
  const timePerCell = async (square: MagicSquare): Promise<number> => {
    const check = (): boolean => holdsRegion(square, {}, (row, column) => cells[row * square.order + column]);
    return (await checkedTime("fill", () => square.fill(cells), check)) / square.order ** 2;
  };
  const luoshu = magicSquare(10_001);
  const beside = { rival: "luoshu, order 10,001", within: 2 };
  const fillTime = await timePerCell(luoshu);
  const textTimes = new Map<Format, number>();
  for (const format of TEXT_FORMATS) textTimes.set(format, await timePerByte(luoshu, { format, ...BAND }));

  const text = async (name: string, square: MagicSquare, format: Format, region: Output): Promise<Result> => {
    const time = await timePerByte(square, { format, ...region });
    const rivalTime = textTimes.get(format) as number;
    return { job: `${format}, ${name}`, order: square.order, unit: "byte", time, rivalTime, ...beside };
  };

  for (const [variant, order] of SQUARES) {
    const [fills, texts]: [Result[], Result[]] = [[], []];
    for (const transform of transforms) {
      const square = magicSquare(order, { variant, transform });
      const name = `${variant}, ${transform}`;
      fills.push({
        job: `fill, ${name}`,
        order,
        unit: "cell",
        time: await timePerCell(square),
        rivalTime: fillTime,
        ...beside,
      });
      for (const format of TEXT_FORMATS) texts.push(await text(name, square, format, BAND));
    }
    yield slowest(fills);
    yield slowest(texts);
  }

  const far: Result[] = [];
  for (const format of TEXT_FORMATS)
    far.push(await text("a band of rows", magicSquare(1_000_001), format, { rows: [333_333, 333_335] }));
  yield slowest(far);
}

export async function printCellTimes(): Promise<void> {
  const times: [time: number, name: string, order: number][] = [];
  for (const [variant, order] of SQUARES) {
    const square = magicSquare(order, { variant, transform: "rotate-left" });
    const cells = new Float64Array(1000);
    const readCells = (): void => {
      for (let step = 0; step < 1000; step++) cells[step] = square.at((step * 7919) % order, (step * 613) % order);
    };
    const check = (): boolean => cells.every((value, step) => square.locate(value).column === (step * 613) % order);
    times.push([(await checkedTime("at", readCells, check)) / 1000, variant, order]);
  }
  const [time, variant, order] = times.reduce((worst, next) => (next[0] > worst[0] ? next : worst));
  printLimit(`at, ${variant}`, order, time, "ns", 50);
}
