// Each stage of the text reader by itself, with a recorder in the place of the next.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Between } from "../src/verify/text/between";
import { Blocks } from "../src/verify/text/blocks";
import { layoutOf } from "../src/verify/text/layout";
import { cellText } from "../src/verify/text/line";
import { Lines, readLine } from "../src/verify/text/lines";
import { Pieces } from "../src/verify/text/pieces";
import { checkShape, checkStart } from "../src/verify/text/row-checks";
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
/** "/" stands for a line break. */
const linesOf = (text) => text.split("/").flatMap((row, index) => (row.trim() ? readLine(row, index + 1, 0) : []));
const ONE = { isAlone: true, allowsZero: () => false };
const MANY = { isAlone: false, allowsZero: () => false };

describe("bytes into pieces", () => {
  test.each([
    ["8 1\r\n\r\n3 5", ["1: 8 1", "3: 3 5"]],
    ["A = [8 1; 3 5]", ["1:[ 8 1", "1:[  3 5", "end of list"]],
    ["[[8,\n1],\n[3,5]]", ["1:[[ 8,\n1", "2:[ ,", "3:[[ 3,5", "end of list"]],
    ["(8, 1)\n(3, 5)", ["1:[ 8, 1", "2:[ 3, 5"]],
    ["the sums are = [3, 5]", ["1: the sums are = [3, 5]"]],
    ["[1,] 8 1; 6", ["1: [1,] 8 1; 6"]],
  ])("%j", (text, expected) => {
    const found = [];
    const pieces = new Pieces(workspace, true, {
      add: ({ start, end, line, depth }) =>
        found.push(`${line}:${"[".repeat(depth)} ${workspace.bytes.toString("utf8", start, end)}`),
      endList: () => found.push("end of list"),
      end() {},
    });
    pieces.write(Buffer.from(text));
    pieces.end();
    expect(found).toEqual(expected);
  });
});

describe("pieces into lines", () => {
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
    ["5 x 5", ["size 0 5|x|5"]],
    ["Siamese (1688) 5x5", ["prose 0 Siamese|(1688)|5x5"]],
    ["|---|:-:|", []],
  ])("%j", (text, expected) => {
    const found = [];
    const cellsOf = (line) => range(0, line.width).map((index) => cellText(line, index));
    const lines = new Lines(workspace, {
      add: (line) => found.push(`${line.kind} ${line.margin} ${cellsOf(line).join("|")}`),
    });
    lines.add({ start: 0, end: workspace.bytes.write(`${text}\n`) - 1, line: 1, depth: 0, isInnerList: false });
    expect(found).toEqual(expected);
  });
});

describe("lines into blocks", () => {
  test.each([
    ["Title/8 1/3 5/Footer", "(2 3)"],
    ["8 1//3 5/15/8 1/3 5", "(1 3)(5 6)"],
    ["3 3/8 1 6/3 3/8 1 6", "(2)(4)"],
    ["3/8/1/6/3/5/7/4/9/2", "list of 9"],
    ["1/1/3/8 1 6", "list of 1(4)"],
  ])("%j", (text, expected) => {
    let found = "";
    const blocks = new Blocks(false, {
      beginBlock: () => (found += "("),
      add: ({ number }) => (found += found.endsWith("(") ? number : ` ${number}`),
      endBlock: () => (found += ")"),
      addList: (list) => (found += `list of ${list.length}`),
      end() {},
    });
    for (const line of linesOf(text)) blocks.add(line);
    blocks.end();
    expect(found).toBe(expected);
  });
});

describe("the layout of a block's first lines", () => {
  test.each([
    ["8 1 6/3 5 7/4 9 2", ONE, { order: 3 }],
    ["0 1 2/8 1 6/3 5 7/4 9 2", ONE, { order: 3, header: 1 }],
    ["0 1 2/3 4 5/6 7 8", ONE, { order: 3 }],
    ["0 1 2/3 4 5/6 7 8", MANY, { order: 3, header: 1, spacing: 1 }],
    ["8 1 6//3 5 7//4 9 2", MANY, { order: 3, spacing: 2 }],
    [",0,1,2/0,8,1,6/1,3,5,7/2,4,9,2", ONE, { order: 3, header: 1, labels: 0 }],
    ["a b c/1 8 1 6/2 3 5 7/3 4 9 2", ONE, { order: 3, header: 1, labels: 1 }],
    ["a b c/x 8 1 6/y 3 5 7/z 4 9 2", ONE, { order: 3, header: 1, labels: "words" }],
    ["a b c/1 8 1 6/2 3 5 7/3 4 9 2/4 4 4 4", ONE, { order: 4 }],
    ["a b c/7e0 8 1 6/7e0 3 5 7/7e0 4 9 2", ONE, { order: 4 }],
    ["8 1 6 15/3 5 7 15/4 9 2 15/15 15 15", ONE, { order: 3, hasTotals: true }],
    ["0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0", ONE, { order: 4 }],
    ["2026 10/8 1 6/3 5 7/4 9 2", ONE, { order: 3 }],
  ])("%j", (text, rules, expected) => {
    const lines = linesOf(text);
    const heading = lines[0].kind === "prose" ? lines.shift() : undefined;
    const { order, header, labels, spacing, hasTotals } = layoutOf(lines, heading, rules);
    expect({ order, header: header?.number, labels, spacing, hasTotals }).toEqual({ hasTotals: false, ...expected });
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
    begin({ order }) {
      rowsLeft = order;
      squares.push([]);
    },
    add({ number }) {
      rowsLeft--;
      squares.at(-1).push(number);
    },
    endBlock() {},
  });
  stage.beginBlock(new Between());
  for (const line of linesOf("4 2/1 3/0 1 2/8 1 6/3 5 7/4 9 2/4 2/1 3")) stage.add(line);
  stage.endBlock(undefined);
  expect(squares.join(" ")).toBe("1,2 4,5,6 7,8");
});

test.each([
  [",0,8,1", /a cell is empty/],
  ["7,8,1,6", /"7" does not continue the row labels/],
  ["1,8,1", /the row has 3 cells, but line 1 has 4/],
  ["1;8;1;6", /separated by semicolons/],
])("%j is no second row of a labelled square", (text, message) => {
  const layout = { model: readLine("0,8,1,6", 1, 0), labels: 0 };
  const row = readLine(text, 2, 0);
  expect(() => [checkStart(row, layout, 1), checkShape(row, layout)]).toThrow(message);
});
