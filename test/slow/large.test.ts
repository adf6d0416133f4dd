// Sizes that the quick tests cannot afford. Needs about 6 GB of memory.
import { execFileSync, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { magicSquare, transforms, verify, wasmInt32Array } from "magic-square-wasm";
import { fillParallel, sharedInt32Array } from "magic-square-wasm/node";
import { expect, test } from "vitest";
import { COMMAND, expectSame, ROOT, scratchFolder } from "../support/helpers";
import { cellOf, isMagic, SOURCES, squareOf, TEXT_FORMATS, textOf } from "../support/oracle";
import { shell } from "../support/shell";

const orderAndVariant = [1001, 3163, 10_001].flatMap((order) =>
  ["luoshu", "classic"].map((variant) => [order, variant]),
);

test.each(orderAndVariant)("order %i, %s, equals the walk in every transform and text format", (order, variant) => {
  const plain = squareOf(order, variant);
  for (const transform of transforms) {
    const square = magicSquare(order, { variant, transform });
    const cells = square.toInt32Array();
    for (let row = 0; row < order; row++) {
      const expected = plain.map((_, column) => {
        const [i, j] = SOURCES[transform](row, column, order - 1 - row, order - 1 - column);
        return plain[i][j];
      });
      expectSame(cells.subarray(row * order, (row + 1) * order), expected);
      const digits = [expected.map(String)];
      for (const format of TEXT_FORMATS) {
        expectSame(square.toText({ format, rows: [row, row + 1] }), textOf(digits, format, order));
      }
    }
  }
});

test.each([
  ["a wasmInt32Array past 2 GiB", 23_171, (square) => square.fill(wasmInt32Array(23_171 ** 2))],
  ["the largest wasmInt32Array", 32_767, (square) => square.fill(wasmInt32Array(32_767 ** 2))],
  ["toInt32Array past 4 GiB", 32_769, (square) => square.toInt32Array()],
  ["fillParallel past 2 GiB", 23_173, (square) => fillParallel(square, sharedInt32Array(23_173 ** 2), { threads: 3 })],
])("%s", async (_name, order, make) => {
  const cells = await make(magicSquare(order));
  for (const row of [0, order >> 1, order - 1]) {
    const expected = Array.from({ length: order }, (_, column) => Number(cellOf(order, "luoshu", "none", row, column)));
    expectSame(cells.subarray(row * order, (row + 1) * order), expected);
  }
  expect(verify(cells).valid).toBe(true);
});

test("csv of order 46,341, whose cells pass 2^31, verifies through a pipe", () => {
  expect(shell("ms 46341 | ms verify")).toMatchObject({ status: 0, stdout: expect.stringContaining("Order: 46341") });
});

test("a whole row of the largest order sums to the magic constant", async () => {
  // Each digit position is summed apart, which keeps the sums exact in doubles.
  const [sums, digits] = [new Float64Array(16), new Uint8Array(16)];
  let length = 0;
  for await (const chunk of spawn(process.execPath, [COMMAND, "94906265", "--rows", "5"]).stdout) {
    for (let at = 0; at < chunk.length; at++) {
      if (chunk[at] >= 48) digits[length++] = chunk[at] - 48;
      else for (let place = 0; length > 0; place++) sums[place] += digits[--length];
    }
  }
  expect(sums.reduceRight((total, sum) => 10n * total + BigInt(sum), 0n)).toBe(magicSquare(94_906_265).magicConstant);
});

test.each([
  "square.toInt32Array()",
  "square.fill(wasmInt32Array(5001 ** 2))",
  "await fillParallel(square, (shared ??= sharedInt32Array(5001 ** 2)))",
  "await fillParallel(magicSquare(8001), (shared ??= sharedInt32Array(8001 ** 2)), { threads: 3 })",
  "verify((shared ??= square.toInt32Array()))",
])("200 times %s stays under 1 GB", (job) => {
  const program = `
    import { magicSquare, verify, wasmInt32Array } from "magic-square-wasm";
    import { fillParallel, sharedInt32Array } from "magic-square-wasm/node";
    let square = magicSquare(5001), shared;
    for (let round = 0; round < 200; round++) ${job};
    process.stdout.write(String(process.resourceUsage().maxRSS * 1024));`;
  // Through a shell that forks, or the peak would start from this process's own.
  const args = ["-c", '"$@"; exit', "sh", process.execPath, "--input-type=module", "-e", program];
  const peak = Number(execFileSync("sh", args, { cwd: ROOT }));
  console.log(`${job}: ${Math.round(peak / 1e6)} MB`);
  expect(peak).toBeLessThan(1e9);
});

const lineOf = (unit) => `${unit.repeat(15e6 / Buffer.byteLength(unit))}x\n`;

test.each([
  ["a million numbers, one to a line,", () => magicSquare(1000).toInt32Array().join("\n"), 0, 150],
  ...["7,", "7 ", "ab ", "1 2;", '"7",', "７，", "\\\\"].map((unit) => [
    `a line of 15 MB of ${JSON.stringify(unit)}`,
    () => lineOf(unit),
    2,
    200,
  ]),
  // This line has few enough cells to be split, and its peak varies with when the garbage is collected.
  ["a line of 15 MB of long numbers", () => lineOf("123456789012345,"), 2, 250],
])("verifying %s takes little memory", (_name, textOfFile, status, megabytes) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "a"), textOfFile());
  writeFileSync(join(folder, "peak.cjs"), `process.on("exit", () => console.log(process.resourceUsage().maxRSS));`);
  const result = shell("NODE_OPTIONS=--require=./peak.cjs ms verify a; exit", folder);
  expect(result.status).toBe(status);
  expect(Number(result.stdout.match(/(\d+)\n$/)[1]) * 1024).toBeLessThan(megabytes * 1e6);
});

test("no seed fails at the small orders, and 20,000 seeds give most squares of order 4", () => {
  const found = new Set();
  for (const order of [3, 4, 5, 6, 7]) {
    let slowest = 0;
    for (let seed = 0; seed < 100_000; seed++) {
      const started = performance.now();
      const cells = magicSquare(order, { seed }).toInt32Array();
      slowest = Math.max(slowest, performance.now() - started);
      if (!isMagic(cells)) expect.fail(`order ${order}, seed ${seed}`);
      if (order === 4 && seed < 20_000) found.add(cells.join());
    }
    console.log(`order ${order}: the slowest seed took ${slowest.toFixed(1)} ms`);
  }
  expect(found.size).toBeGreaterThanOrEqual(5000);
});
