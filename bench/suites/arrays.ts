// Cells as numbers, beside memset and the TypeScript baselines.
import { magicSquare, wasmInt32Array } from "magic-square-wasm";
import { closedForm, walk, walkToArray, walkToRows } from "../baselines.js";
import { memset, sameCells } from "../checks.js";
import type { Race } from "../race.js";

export function* arrayRaces(order: number): Generator<Race> {
  const area = order * order;
  const expected = walk(order, new Int32Array(area));
  const check = (cells: Int32Array): boolean => sameCells(cells, expected);
  const headline = (goal: number): number | undefined => (order === 10_001 ? goal : undefined);
  const square = magicSquare(order);

  // A reused array is cleared after its check, so that no runner passes on another's work.
  const checkAndClear = (cells: Int32Array): boolean => check(cells) && cells.fill(0) === cells;
  const plain = new Int32Array(area);
  if (order <= 32_767) {
    const inPlace = wasmInt32Array(area);
    yield {
      job: "fill, reused wasmInt32Array",
      order,
      check: checkAndClear,
      product: { run: () => square.fill(inPlace) },
      rivals: {
        memset: { ...memset(inPlace), within: headline(1.5) },
        "TypeScript closed form": { run: () => closedForm(order, plain), faster: headline(8) },
        "TypeScript walk": { run: () => walk(order, plain), faster: headline(50) },
      },
    };
  }
  yield {
    job: "fill, reused Int32Array",
    order,
    check: checkAndClear,
    product: { run: () => square.fill(plain) },
    rivals: { memset: { ...memset(plain), within: headline(3) } },
  };

  const ahead = order >= 33 ? 1 : undefined;
  yield {
    job: "magicSquare(n).toInt32Array()",
    order,
    check,
    product: { run: () => magicSquare(order).toInt32Array() },
    rivals: {
      "new Int32Array(n*n).fill(1)": {
        run: () => new Int32Array(area).fill(1),
        check: (cells: Int32Array) => cells[area - 1] === 1,
        within: headline(1.5),
      },
      "TypeScript closed form": { run: () => closedForm(order, new Int32Array(area)), faster: ahead },
      "TypeScript walk": {
        run: () => walk(order, new Int32Array(area)),
        ...(order <= 9 ? { within: 5 } : { faster: order === 101 ? 2 : ahead }),
      },
    },
  };

  if (order > 5000) return;
  const checkRows = (rows: ArrayLike<number>[]): boolean =>
    rows.length === order &&
    rows.every((row, i) => sameCells(Int32Array.from(row), expected.subarray(i * order, (i + 1) * order)));
  const goal = (ratio: number): number | undefined => (order >= 101 ? ratio : undefined);
  yield {
    job: "rows, all kept",
    order,
    check: checkRows,
    product: { run: () => [...square.rows()] },
    rivals: { "TypeScript walk": { run: () => walkToRows(order), faster: goal(2) } },
  };
  yield {
    job: "toArray",
    order,
    check: checkRows,
    product: { run: () => square.toArray() },
    rivals: { "TypeScript walk": { run: () => walkToArray(order), faster: goal(1.5) } },
  };
}
