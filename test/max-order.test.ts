// The option that bounds the memory for a stranger's square.
import { magicSquare, ReadError, verify, verifyEach, verifyStream } from "magic-square-wasm";
import { describe, expect, test } from "vitest";
import { chunksOf, inChunks, npyFile } from "./support/helpers";
import { inLines } from "./support/layouts";
import { squareOf } from "./support/oracle";
import { npyOf } from "./support/samples";

const ROWS = squareOf(5, "classic");

const ARRAYS = { rows: ROWS, "a flat array": ROWS.flat(), "a typed array": Int32Array.from(ROWS.flat()) };
const FILES = {
  csv: inLines(ROWS, ","),
  JSON: JSON.stringify(ROWS),
  "a table with totals": inLines([...ROWS.map((row) => [...row, 65]), [65, 65, 65, 65, 65, 325]], ","),
  "a list on one line": ROWS.flat().join(" "),
  "a list of one cell to a line": ROWS.flat().join("\n"),
  npy: npyOf(ROWS, "<i4"),
};

const CHECKS = {
  verify: async (input, options) => verify(input, options),
  verifyStream: (file, options) => verifyStream(inChunks(file), options),
  verifyEach: async (file, options) => (await chunksOf(verifyEach(inChunks(file), options)))[0],
};

async function expectLimit(checking, message) {
  await expect(checking).rejects.toBeInstanceOf(ReadError);
  await expect(checking).rejects.toMatchObject({ kind: "limit", reason: message });
}

describe.each(Object.entries(CHECKS))("%s", (name, judge) => {
  const inputs = name === "verify" ? { ...ARRAYS, ...FILES } : FILES;

  test.each(Object.keys(inputs))("takes %s at the limit, and refuses it one past", async (kind) => {
    for (const anyNumbers of [false, true]) {
      expect(await judge(inputs[kind], { maxOrder: 5, anyNumbers })).toMatchObject({ valid: true, order: 5 });
      const refused = judge(inputs[kind], { maxOrder: 4, anyNumbers });
      await expectLimit(refused, "squares can be checked in orders up to 4, not 5");
    }
  });

  test.each([
    [RangeError, [0, -1, 100_001, 2.5, Number.NaN, Number.POSITIVE_INFINITY]],
    [TypeError, ["5", 5n, null, true]],
  ])("throws a %o for %o", async (type, values) => {
    for (const maxOrder of values) {
      const refused = judge(FILES.csv, { maxOrder });
      await expect(refused).rejects.toThrow(/^maxOrder must be a whole number from 1 to 100,000, not /);
      await expect(refused).rejects.toSatisfy((error) => error.constructor === type);
    }
  });

  test("takes 100,000, and undefined", async () => {
    for (const maxOrder of [100_000, undefined]) expect((await judge(FILES.csv, { maxOrder })).valid).toBe(true);
  });

  test("refuses an npy file by its header, with the smaller limit under anyNumbers", async () => {
    const header = npyFile("{'descr': '<i8', 'fortran_order': False, 'shape': (100000, 100000), }", Buffer.of());
    await expectLimit(judge(header, { maxOrder: 1 }), "squares can be checked in orders up to 1, not 100,000");
    const ofAnyNumbers = judge(header, { maxOrder: 5000, anyNumbers: true });
    await expectLimit(ofAnyNumbers, "any numbers can be checked in orders up to 3,000, not 100,000");
  });
});

test.each([false, true])("among many, with flat %s, the verdicts before too large a square stand", async (flat) => {
  const written = (order) => (flat ? `${squareOf(order, "classic").flat()}\n` : `${magicSquare(order).toText()}\n`);
  const reports = verifyEach(inChunks(written(4) + written(5)), { maxOrder: 4, flat });
  expect((await reports.next()).value).toMatchObject({ valid: true, order: 4 });
  await expect(reports.next()).rejects.toMatchObject({ kind: "limit", line: flat ? 2 : 6 });
});
