// Files of many squares.
import { magicSquare, verifyEach } from "magic-square-wasm";
import { expect, test } from "vitest";
import { chunksOf, inChunks, range } from "./support/helpers";

const LO_SHU = "8 1 6\n3 5 7\n4 9 2\n";
const verdicts = async (text, options) =>
  (await chunksOf(verifyEach(inChunks(text), options)))
    .map(({ line, valid }) => `${line}${valid ? "" : "!"}`)
    .join(" ");

test.each([
  [`0 1 2\n${LO_SHU}`.repeat(3), {}, "2 6 10"],
  [`1 2 3\n${LO_SHU}`.repeat(3), {}, "2 6 10"],
  [`1 2 3\n4 5 6\n7 8 9\n${LO_SHU}`, {}, "1! 4"],
  ["0,1,2,3,4,5,6,7,8\n8,1,6,3,5,7,4,9,2\n".repeat(2), { flat: true }, "2 4"],
  ["| 108 101 106 |\n| 103 105 107 |\n| 104 109 102 |\n\n".repeat(2), { start: 101 }, "1 5"],
  ["108 101 106; 103 105 107; 104 109 102\n".repeat(3), { start: 101 }, "1 2 3"],
  [`${LO_SHU.replaceAll(" ", "\n")}\n`.repeat(4), {}, "1 11 21 31"],
  [`2\n3\n${LO_SHU}3\n${LO_SHU}`, {}, "3 7"],
  [`${LO_SHU}-1\n${LO_SHU}-1\n`, {}, "1 5"],
  [`[[1]]\n${LO_SHU}\n[[2]]\n${LO_SHU}`, {}, "2 7"],
  ["|8|1|6|\n|-|-|-|\n|3|5|7|\n|4|9|2|\n\n".repeat(2), {}, "1 6"],
  ["[[[8,1,6],[3,5,7],[4,9,2]],\n[[1]],\n[[4,9,2],[3,5,7],[8,1,6]]]", {}, "1 2 3"],
  [`1 2 3\n5 6 4\n9 7 8\n${"1 2 3 4\n".repeat(4)}`, {}, "1! 4!"],
  ["1 2\n2 1\n\n3 4\n1 2\n", {}, "1! 4!"],
  [`${LO_SHU}1 2 3\n1 2 3\n1 2 3\n`, {}, "1 4!"],
  [`${LO_SHU}${range(1, 10).join("\n")}`, {}, "1 4!"],
  [`${LO_SHU}15\n3\n${LO_SHU}-1\n`, {}, "1 6"],
])("%j, with %j, has squares on the lines %s", async (text, options, lines) => {
  expect(await verdicts(text, options)).toBe(lines);
});

test.each([
  [`8 1 6\n3 5 7\n\n${LO_SHU}\n${LO_SHU}`, {}, /^line 2: the square ends after 2 rows/],
  [`7 7 7\n\n${LO_SHU}`, {}, /^line 1: the square ends after 1 row/],
  [`0 1 2\n${LO_SHU}`, { start: 0 }, /^line 1: this could be a header or cells/],
  [`0 1 2\n${LO_SHU}`, { anyNumbers: true }, /^line 1: this could be a header or cells/],
  ["2\n8 1 6 3 5 7 4 9 2\n", { flat: true }, /^line 1: "2" stands alone, and may be a square/],
  ["1 2 3 4 5 6 7 8 9 # a remark of one two three four five six seven words\n", { flat: true }, /^line 1: "#" is not/],
  ["0 1 2 3 4 5 6 7 8\n", { flat: true }, /^line 1: no square follows this header/],
  [`${LO_SHU}Next\n9 8 7 6 5 4 3 2 1\n`, {}, /^line 5: this could be a whole square, or a row that has strayed/],
  [`9 8 7 6 5 4 3 2 1\nNext\n${LO_SHU}`, {}, /^line 1: this could be a whole square, or a row that has strayed/],
  ["1\n", {}, /^line 1: "1" stands alone/],
  [`0 1 2\n7 7 7\n${`${LO_SHU}0 1 2\n`.repeat(2)}${LO_SHU}`, {}, /^line 5: the square ends after 1 row/],
  [`0 1 2\n8 1 6\n3 5 7\n0 1 2\n${LO_SHU}`, {}, /^line 3: the square ends after 2 rows of 3 cells under the header/],
  [`0 1 2 3 4 5 6 7 8\nand so on\n${LO_SHU}`, {}, /^line 1: no square follows this header/],
  [LO_SHU, { sum: 16 }, /^line 1: no start gives order 3 the sum 16/],
])("%j, with %j, is refused", async (text, options, message) => {
  await expect(verdicts(text, options)).rejects.toThrow(message);
});

test.each([
  ["valid", (seed) => magicSquare(4, { seed }).toInt32Array()],
  ["mostly valid", (seed) => (seed % 4 ? magicSquare(4, { seed }).toInt32Array() : range(1, 17))],
  ["magic in numbers of their own", (seed) => magicSquare(4, { seed, start: seed }).toInt32Array()],
])("a catalogue of flat squares that are %s is never taken for larger squares", async (_name, cellsOf) => {
  const catalogue = range(0, 32).map((seed) => cellsOf(seed).join(" "));
  await expect(verifyEach(inChunks(catalogue.join("\n"))).next()).rejects.toMatchObject({
    kind: "flat squares",
    line: 1,
  });
});

test("a list that a stray line cuts after nine numbers gets no verdict as a square of order 3", async () => {
  const lines = [...magicSquare(5).toInt32Array()].toSpliced(9, 0, "7 7");
  await expect(verifyEach(inChunks(lines.join("\n"))).next()).rejects.toMatchObject({ line: 10 });
});

const WRONG = "9 8 7\n6 5 4\n3 2 1\n";
const CUT_SHORT = "8 1 6\n3 5 7\n";

async function countBeforeError(text) {
  let count = 0;
  const readAll = async () => {
    for await (const _report of verifyEach(inChunks(text))) count++;
  };
  await expect(readAll()).rejects.toThrow(/ends after 2 rows/);
  return count;
}

test.each([
  ["valid squares come at once", LO_SHU.repeat(3), 3],
  ["those from a wrong square on are held", LO_SHU + WRONG + LO_SHU, 1],
  ["a blank line releases them", `${WRONG}${LO_SHU}\n`, 2],
  ["a blank line releases them, after many rows too", `${WRONG.repeat(9)}\n${LO_SHU.repeat(4)}`, 13],
  ["a title releases them", `${WRONG}${LO_SHU}Next\n`, 2],
  ["a title does not release those of lists", `${range(1, 10).join("\n")}\nNext\n`, 0],
  ["a thousand are held", WRONG.repeat(1000), 0],
  ["one more releases them", WRONG.repeat(1001), 1001],
])("the verdicts before an error: %s", async (_name, text, count) => {
  expect(await countBeforeError(text + CUT_SHORT)).toBe(count);
});
