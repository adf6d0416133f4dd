// Runs every construction in a kernel that checks what the emitters demand. `npm test` runs this file before the
// others, which would only show wrong cells, or take minutes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { instantiateSync } from "@assemblyscript/loader";
import { expect, test } from "vitest";
import { SYMMETRIES } from "../src/transforms";
import { VARIANTS } from "../src/variants";
import { ROOT, range } from "./support/helpers";

const binary = readFileSync(join(ROOT, "build/generate-asserting.wasm"));
const ORDERS = [...range(3, 40), ...range(10_000, 10_036)];

test.each(Object.keys(VARIANTS))("%s meets the emitters' demands", (variant) => {
  const env = { memory: new WebAssembly.Memory({ initial: 3 }) };
  const kernel = instantiateSync(binary, { env, stored: { copyRanks() {}, indexOfRank() {} } }).instance.exports;
  const orders = ORDERS.filter((n) => VARIANTS[variant].construction(n));
  expect(orders).not.toEqual([]);
  for (const n of orders) {
    const rows = n < 40 ? range(0, n) : [0, 1, n >> 2, n >> 1, n - 1];
    for (const { swaps, flipsI, flipsJ } of Object.values(SYMMETRIES)) {
      kernel.choose(kernel[VARIANTS[variant].construction(n)].value, n, swaps, flipsI, flipsJ);
      kernel.setNumbers(n, 1, 1);
      for (const row of rows) {
        kernel.seek(0, n, row, 0);
        expect(() => kernel.fillInt32(kernel.FREE.value, n), `order ${n}, row ${row}`).not.toThrow();
        // Text ends a run early where the number of digits changes.
        kernel.seek(0, n, row, 0);
        if (n < 40) expect(() => kernel.countCharacters(n), `order ${n}, row ${row}, as text`).not.toThrow();
      }
    }
  }
});
