// How verifying holds up on a file as people save it, and at a larger order.
import { createReadStream, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { magicSquare, type Report, verifyStream } from "magic-square-wasm";
import { writeSquare } from "magic-square-wasm/node";
import type { Race } from "../race.js";
import { peakMemory, scratchFile } from "../shell.js";
import { printLimit } from "../table.js";

const verifyFile = (path: string): Promise<Report> => verifyStream(createReadStream(path, { highWaterMark: 2 ** 18 }));

function* asExcelSaves(order: number): Generator<string> {
  yield "\ufeffA magic square\r\n";
  for (const row of magicSquare(order).rows()) yield `${row.join()}\r\n`;
}

export async function* verifyRaces(): AsyncGenerator<Race> {
  const [clean, saved, large] = [scratchFile("clean.csv"), scratchFile("saved.csv"), scratchFile("large.csv")];
  await writeSquare(magicSquare(5001), clean);
  await writeSquare(magicSquare(15_001), large);
  await pipeline(asExcelSaves(5001), createWriteStream(saved));
  const check = (report: Report): boolean => report.valid;
  const beside = (within: number): Race["rivals"] => ({
    "the clean file, order 5,001": { run: () => verifyFile(clean), units: 5001 ** 2, within },
  });
  yield {
    job: "verifyStream, CRLF, mark and title",
    order: 5001,
    check,
    product: { run: () => verifyFile(saved) },
    rivals: beside(1.5),
  };
  yield {
    job: "verifyStream, csv",
    order: 15_001,
    check,
    product: { run: () => verifyFile(large) },
    rivals: beside(2),
  };
  printLimit("magic-square verify, peak memory", 15_001, peakMemory(`verify "${large}"`), "MB", 150);
}
