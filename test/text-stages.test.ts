// Each stage of the text reader by itself, with a recorder in the place of the next.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { layoutOf } from "../src/verify/text/layout";
import { cellText } from "../src/verify/text/line";
import { LineReader, readLine } from "../src/verify/text/line-reader";
import { Lists } from "../src/verify/text/lists";
import { checkShape, checkStart } from "../src/verify/text/row-checks";
import { Segments } from "../src/verify/text/segments";
import { Squares } from "../src/verify/text/squares";
import { ROOT, range } from "./support/helpers";

function newWorkspace() {
  const memory = new WebAssembly.Memory({ initial: 470 });
  const module = new WebAssembly.Module(readFileSync(join(ROOT, "build/check.wasm")));
  const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports;
  return {
    kernel,
    bytes: Buffer.from(memory.buffer),
    parsed: new Float64Array(memory.buffer, kernel.PARSED.value, 99),
  };
}

const workspace = newWorkspace();
const ONE = { mode: "one", allowsZero: () => false };
const MANY = { mode: "many", allowsZero: () => false };

/** "/" stands for a line break. */
function linesOf(text) {
  const rows = [...text.split("/").entries()].filter(([, row]) => row !== "");
  return rows.map(([index, row], at) => readLine(row, index + 1, index - (rows[at - 1]?.[0] ?? -1), 0));
}

describe("bytes into segments", () => {
  test.each([
    ["8 1\r\n\r\n3 5", ["1: 8 1", "3: 3 5"]],
    ["A = [8 1; 3 5]", ["1:[ 8 1", "1:[  3 5", "end of list"]],
    ["[[8,\n1],\n[3,5]]", ["1:[[ 8,\n1", "2:[ ,", "3:[[ 3,5", "end of list"]],
    ["(8, 1)\n(3, 5)", ["1:[ 8, 1", "2:[ 3, 5"]],
    ["the sums are = [3, 5]", ["1: the sums are = [3, 5]"]],
    ["[1,] 8 1; 6", ["1: [1,] 8 1; 6"]],
  ])("%j", (text, expected) => {
    const found = [];
    const segments = new Segments(workspace, true, {
      add: ({ start, end, line, depth }) =>
        found.push(`${line}:${"[".repeat(depth)} ${workspace.bytes.toString("utf8", start, end)}`),
      closeBracket: () => found.push("end of list"),
      end() {},
    });
    segments.write(Buffer.from(text));
    segments.end();
    expect(found).toEqual(expected);
  });
});

describe("segments into lines", () => {
  test.each([
    ["8,1,6", ["cells 0 8|1|6"]],
    [",,8,1,6,", ["cells 2 8|1|6"]],
    ["| 104 109 102 |", ["cells 0 104|109|102"]],
    ["1 234;5 678", ["cells 0 1 234|5 678"]],
    ["8 1 / 3 5", ["cells 0 8|1", "cells 0 3|5"]],
    ["8 & 1 \\\\ \\hline 3 & 5", ["cells 0 8|1", "cells 0 3|5"]],
    ["not a number,7,7", ["cells 0 not a number|7|7"]],
    ["NaN NaN 7x", ["cells 0 NaN|NaN|7x"]],
    ["65", ["number 0 65"]],
    ["5 x 5", ["words 0 5|x|5"]],
    ["5 5", ["size 0 5|5"]],
    ["7 7 7 and so on and on", ["cells 0 7|7|7|and|so|on|and|on"]],
    ["Siamese (1688) 5x5", ["words 0 Siamese|(1688)|5x5"]],
    ["|---|:-:|", []],
  ])("%j", (text, expected) => {
    const found = [];
    const cellsOf = (line) => range(0, line.width).map((index) => cellText(line, index));
    const lines = new LineReader(workspace, {
      add: (line) => found.push(`${line.kind} ${line.margin} ${cellsOf(line).join("|")}`),
    });
    lines.add({ start: 0, end: workspace.bytes.write(`${text}\n`) - 1, line: 1, depth: 0, isInnerList: false });
    expect(found).toEqual(expected);
  });
});

describe("numbers into lists", () => {
  test.each([
    ["Title/8 1/15/-1/3/8 1", "words cells number number number cells"],
    ["3/8/1/6/3/5/7/4/9/2/End", "list of 10 words"],
    ["1/2/3/4//5/6/7/8//9", "list of 4 list of 4 number"],
  ])("%j", (text, expected) => {
    const found = [];
    const lists = new Lists(false, {
      add: ({ kind, width }) => found.push(kind === "list" ? `list of ${width}` : kind),
      end() {},
    });
    for (const line of linesOf(text)) lists.add(line);
    lists.end();
    expect(found.join(" ")).toBe(expected);
  });
});

describe("the layout of a block's first lines", () => {
  test.each([
    ["8 1 6/3 5 7/4 9 2", ONE, { order: 3 }],
    ["0 1 2/8 1 6/3 5 7/4 9 2", ONE, { order: 3, header: 1 }],
    ["0 1 2/3 4 5/6 7 8", ONE, { order: 3 }],
    ["0 1 2/3 4 5/6 7 8", MANY, { order: 3, header: 1, height: 2 }],
    ["8 1 6//3 5 7//4 9 2", MANY, { order: 3 }],
    ["8 1 6/3 5 7//4 9 2", MANY, { order: 3, height: 2 }],
    ["1 2 3/8 1 6/3 5 7/4 9 2/1 2 3/8 1 6", MANY, { order: 3, header: 1, height: 5 }],
    [",0,1,2/0,8,1,6/1,3,5,7/2,4,9,2", ONE, { order: 3, header: 1, labels: 0 }],
    ["a b c/1 8 1 6/2 3 5 7/3 4 9 2", ONE, { order: 3, header: 1, labels: 1 }],
    ["a b c/x 8 1 6/y 3 5 7/z 4 9 2", ONE, { order: 3, header: 1, labels: "words" }],
    ["a b c/1 8 1 6/2 3 5 7/3 4 9 2/4 4 4 4", ONE, { order: 4 }],
    ["a b c/7e0 8 1 6/7e0 3 5 7/7e0 4 9 2", ONE, { order: 4, height: 3 }],
    ["8 1 6 15/3 5 7 15/4 9 2 15/15 15 15", ONE, { order: 3, right: 1, below: 1, height: 4 }],
    ["8 1 6 15/3 9 7 15/4 9 2 15", ONE, { order: 3, right: 1 }],
    ["1 2 3/4 5 6/7 8 9/12 15 18", ONE, { order: 3, below: 1, height: 4 }],
    ["0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0", ONE, { order: 4 }],
    ["2026 10/8 1 6/3 5 7/4 9 2", ONE, { order: 3, height: 4 }],
  ])("%j", (text, rules, expected) => {
    const lines = linesOf(text);
    const heading = lines[0].kind === "words" ? lines.shift() : undefined;
    const { header, labels, table } = layoutOf(lines, heading, rules);
    const { right, below } = table.totals;
    const found = { order: table.order, height: table.rows.length, header: header?.number, labels, right, below };
    expect(found).toEqual({ height: expected.order, right: 0, below: 0, ...expected });
  });
});

test("a block is cut into squares", () => {
  const squares = [];
  let rowsLeft = 0;
  const stage = new Squares(MANY, {
    get isInSquare() {
      return rowsLeft > 0;
    },
    expectSquareAt() {},
    begin({ table }) {
      rowsLeft = table.order;
      squares.push([]);
    },
    add({ number }) {
      rowsLeft--;
      squares.at(-1).push(number);
    },
    endAndReleaseVerdicts() {},
  });
  for (const line of linesOf("4 2/1 3/0 1 2/8 1 6/3 5 7/4 9 2/4 2/1 3")) stage.add(line);
  stage.closeBracket();
  expect(squares.join(" ")).toBe("1,2 4,5,6 7,8");
});

test.each([
  [",0,8,1", /a cell is empty/],
  ["7,8,1,6", /"7" does not continue the row labels/],
  ["1,8,1", /the row has 3 cells, but line 1 has 4/],
  ["1;8;1;6", /separated by semicolons/],
])("%j is no second row of a labelled square", (text, message) => {
  const layout = { table: { model: readLine("0,8,1,6", 1, 1, 0) }, labels: 0 };
  const row = readLine(text, 2, 1, 0);
  expect(() => [checkStart(row, layout, 1), checkShape(row, layout.table.model)]).toThrow(message);
});
