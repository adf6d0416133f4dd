import { tmpdir } from "node:os";
import { join } from "node:path";
import { magicSquare } from "magic-square-wasm";
import { expect, test } from "vitest";
import { bytesOf, ROOT } from "../support/helpers";
import { squareOf, textOf } from "../support/oracle";
import { npyOf, ROWS } from "../support/samples";
import { LAPTOP, MARKUP, numbers, PHONE, press, textIn, usePlayground } from "./playground";

const open = usePlayground();
const LO_SHU = "8 1 6\n3 5 7\n4 9 2";

async function typed(text, options) {
  const page = await open("", options);
  await page.getByLabel("Type or paste").click();
  await page.keyboard.type(text);
  return page;
}

async function drop(page, ...files) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", {
      type,
      x: 99,
      y: 30,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

const choose = (page, name, buffer) => page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer });

/** Whether the middle of an element can be seen, and is not scrolled out of its frame or the window. */
const isInView = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("the one wrong cell alone stands out, and is named", async () => {
  const page = await typed("2 7 7\n9 5 1\n4 3 8");
  await textIn(page, "#verdict").toMatch(/Row 1, column 3 holds 7 and should hold 6\.$/);
  const marked = page.locator("#explanation .cell:is(.to-mend, .wrong, .in-wrong-line)");
  expect(await marked.evaluateAll((cells) => cells.map(({ cellIndex }) => cellIndex))).toEqual([3]);
});

test.each([PHONE, LAPTOP])("at order 12 that cell is in view, on a screen $viewport.width wide", async (screen) => {
  const square = squareOf(12, "classic");
  square[11][11] = 99;
  const page = await typed(square.map((row) => row.join(" ")).join("\n"), screen);
  await textIn(page, "#verdict").toMatch(/Row 12, column 12 holds 99 and should hold 1\./);
  await expect.poll(() => isInView(page, ".to-mend")).toBe(true);
  expect(await isInView(page, "#verdict")).toBe(true);
});

test("with more than one wrong cell, the lines are named from 1 and marked", async () => {
  const page = await typed("8 1 6\n3 5 7\n4 19 20");
  await textIn(page, "#verdict strong").toBe(
    "Not a magic square: the sums do not agree, and the numbers are not 1 to 9.",
  );
  await textIn(page, "#explanation").toMatch(/Row 3 sums to 43, not 15.*Column 2 sums.*19 at row 3, column 2/s);
  expect(await numbers(page, "#explanation .in-wrong-line")).toEqual([1, 6, 5, 7, 4, 19, 20]);
  expect(await numbers(page, "#explanation .cell.wrong")).toEqual([19, 20]);
});

test("primes have their sum told and no red cell, and one press accepts them", async () => {
  const page = await typed("17 89 71\n113 59 5\n47 29 101");
  await textIn(page, "#verdict").toMatch(
    /^Every row, column and diagonal sums to 177, but the numbers are not 1 to 9\./,
  );
  expect(await page.locator("#explanation .wrong").count()).toBe(0);
  await press(page.locator("#verdict"), "Accept these numbers");
  await textIn(page, "#verdict").toBe("A magic square: every row, column and diagonal sums to 177.");
  await textIn(page, "#explanation").toMatch(/Properties: semimagic, magic, distinct, associative\.$/);
});

const largeFile = (options) => bytesOf(magicSquare(3001, options).stream({ format: "npy" }));

test("a square too large for any numbers gets no button, but its start and step are taken", async () => {
  const page = await open("");
  await choose(page, "a.npy", await largeFile({ step: 2 }));
  await textIn(page, "#verdict").toMatch(/but the numbers are not.*fill in where they should start and their step/s);
  expect(await page.locator("#verdict button").count()).toBe(0);
  await page.getByLabel("Should step by").fill("2");
  await textIn(page, "#verdict").toMatch(/A magic square/);
  await textIn(page, "#explanation").toMatch(/Not checked at this order: associative, most-perfect, bimagic\./);
});

test("after primes were accepted, a large file gets the box to untick", async () => {
  const page = await typed("17 89 71\n113 59 5\n47 29 101");
  await press(page, "Accept these numbers");
  await choose(page, "a.npy", await largeFile());
  await textIn(page, "#verdict").toMatch(/Any numbers can be checked in orders up to 3,000/);
  await press(page, "Untick “Allow any numbers”");
  await textIn(page, "#verdict").toMatch(/^The file a.npy:\s+A magic square/);
});

test.each([
  ["17 89 71\n113 59 5\n47 92 101", "Row 3, column 2 holds 92 and should hold 29."],
  ["7 0 5\n2 4 6\n3 3 1", "Row 3, column 2 holds 3 and should hold 8."],
  ["7 9 5\n2 4 6\n3 8 1", "Row 1, column 2 holds 9 and should hold 0."],
])("other numbers with a slip, %j, can be allowed, and then the cell is named", async (text, words) => {
  const page = await typed(text);
  await press(page, "Allow other numbers");
  await textIn(page, "#verdict").toContain(words);
});

test("in a square that is pasted with its totals, the wrong cell is marked", async () => {
  const page = await open("");
  const rows = [...ROWS.with(1, [5, 10, 12, 8]).map((row) => [...row, 34]), [34, 34, 34, 34, 34]];
  await page.locator("#typed").fill(rows.map((row) => row.join("\t")).join("\n"));
  await textIn(page, "#verdict").toMatch(/Row 2, column 3 holds 12 and should hold 11\.$/);
  expect([await numbers(page, ".to-mend"), await page.locator("#explanation .cell").count()]).toEqual([[12], 16]);
});

test.each([
  ["totals above", "15 15 15\n8 1 6\n3 5 7\n4 9 2"],
  ["totals at the left", "15 8 1 6\n15 3 5 7\n15 4 9 2"],
  ["names for its rows and no header", "top 8 1 6\nmiddle 3 5 7\nbottom 4 9 2"],
])("a spreadsheet with %s gets the advice to paste only the cells", async (_name, text) => {
  const page = await open("");
  await page.locator("#typed").fill(`${text.replaceAll(" ", "\t")}\n`);
  await textIn(page, "#verdict").toMatch(/paste only the cells/);
  await choose(page, "a.csv", Buffer.from(text.replaceAll(" ", ",")));
  await textIn(page, "#verdict").toMatch(/^The file a.csv.*paste only the cells/s);
});

test("a pupil who is still typing the last row gets no advice on spreadsheets", async () => {
  const page = await open("");
  await page.locator("#typed").fill("8 1 6\n3 5 7\n4 9");
  await textIn(page, "#verdict").toMatch(/^Not a whole square yet: line 3: [^.]*\.$/);
});

test("a magic square inside the table is said with the verdict, and once", async () => {
  const page = await open("");
  await page.locator("#typed").fill("15 15 15 15\n15 8 1 6\n15 3 5 7\n15 4 9 2");
  await textIn(page, "#verdict").toMatch(
    /^Not a magic.*holds a magic square of order 3: .* first row and first column/s,
  );
  await textIn(page, "#explanation ul").toMatch(/^Row 1 sums(?!.*holds a magic)/s);
});

test("a wrong total beside a magic square is said with the verdict, and once", async () => {
  const page = await open("");
  await page.locator("#typed").fill("8 1 6 15\n3 5 7 16\n4 9 2 15");
  await textIn(page, "#verdict").toMatch(/^A magic square.*The total on line 2 is 16, but its row sums to 15\.$/s);
  await textIn(page, "#explanation ul").toBe("The last column was taken as totals.");
});

test("the wavy line of a wrong diagonal is not drawn under its arrow, where it would strike out the sum", async () => {
  const page = await typed("2 7 6\n9 5 1\n4 3 1");
  const sum = page.locator("#explanation .wrong[data-arrow]");
  // With its digits and arrow unseen, all that is left to draw is the wavy line, which belongs in the bottom third.
  await sum.evaluate(({ style }) => Object.assign(style, { color: "transparent", textDecorationColor: "red" }));
  const { x, y, width, height } = await sum.boundingBox();
  const clip = { x: x + 2, y: y + 2, width: width - 4, height: (2 * height) / 3 - 2 };
  const withLine = await page.screenshot({ clip });
  await sum.evaluate(({ style }) => Object.assign(style, { textDecorationColor: "transparent" }));
  expect(withLine.equals(await page.screenshot({ clip }))).toBe(true);
});

test("a shuffle of numbers too long to be any numbers gets its verdict", async () => {
  const page = await open("");
  const start = 10 ** 14;
  await page.getByLabel("Should start at").fill(String(start));
  await page.locator("#typed").fill([0, 3, 6].map((row) => [0, 1, 2].map((at) => start + row + at)).join("\n"));
  await textIn(page, "#verdict").toBe("Not a magic square: the sums do not agree.");
});

test("a shuffle is not offered other numbers", async () => {
  const page = await typed("1 2 3\n4 5 6\n7 8 9");
  await textIn(page, "#verdict").toBe("Not a magic square: the sums do not agree.");
});

test("numbers that repeat are not offered for accepting", async () => {
  const page = await typed("20 20 20\n20 20 20\n20 20 20");
  await textIn(page, "#verdict").toBe("Every row, column and diagonal sums to 60, but the numbers are not 1 to 9.");
});

test("only the properties that hold are shown, their meanings are at hand, and no control moves", async () => {
  const page = await open("");
  const controls = page.locator("#check :is(input, textarea)");
  const places = () => controls.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top + scrollY));
  const before = await places();
  await page.locator("#typed").pressSequentially("7 12 1 14\n2 13 8 11\n16 3 10 5\n9 6 15 4");
  await textIn(page, "#explanation").toMatch(/Properties: semimagic, magic, pandiagonal, normal, most-perfect\.$/);
  expect(await places()).toEqual(before);
  await page.getByText("What the properties mean").click();
  await textIn(page, "#terms").toMatch(/Most-perfect: all 2 × 2 blocks/);
});

test("it is plain whether the file or the typed square was checked", async () => {
  const page = await typed(LO_SHU);
  await choose(page, "mine.csv", Buffer.from("1,2\n3,4\n"));
  await textIn(page, "#verdict").toMatch(/^The file mine.csv:\s+Not a magic square/);
  expect(await page.locator("#file").evaluate((input) => getComputedStyle(input).opacity)).toBe("0");
  await press(page, "Check the typed square instead");
  await textIn(page, "#verdict").toMatch(/^A magic square/);
});

test("a place in an npy file counts from 1", async () => {
  const page = await open("");
  await choose(page, "a.npy", npyOf(ROWS.with(1, [2.5, 10, 11, 8]), "<f8"));
  await textIn(page, "#verdict").toMatch(/Row 2, column 1: 2.5 is not an integer/);
});

test("two squares, and a photo, get words for a pupil", async () => {
  const page = await typed(`${LO_SHU}\n\n${LO_SHU}`);
  await textIn(page, "#verdict").toBe(
    "There are more rows here than one square has, from line 5 on. Check one square at a time.",
  );
  await choose(page, "photo.jpg", Buffer.from("\xff\xd8\xff\xe0\0\x10JFIF\0", "latin1"));
  await textIn(page, "#verdict").toMatch(/not a text file.*Type them in, or choose a CSV or npy file\.$/);
});

test.each([
  ["1 2 3", "There are more rows here than one square has, from line 4 on. Check one square at a time."],
  ["Mine: 1 2 3", "Line 4: more rows follow a whole square of order 3; if this line is a footer, delete it."],
  ["1 2 3 4 5 6 7 8 9", "Line 4: more rows follow a whole square of order 3."],
])("%j under a whole square gets a hint that is true of it", async (line, hint) => {
  const page = await typed(`${LO_SHU}\n${line}`);
  await textIn(page, "#verdict .hint").toBe(hint);
});

test.each([
  "Row sums: 15 15 15\nColumn sums: 15 15 15\nDiagonal sums: 15 15",
  "Column sums:\n15 15 15",
  "Diagonal sums:\n15 15",
])("a square above %j gets its verdict", async (sums) => {
  const page = await open("");
  await page.locator("#typed").fill(`${LO_SHU}\n${sums}`);
  await textIn(page, "#verdict").toBe("A magic square: every row, column and diagonal sums to 15.");
});

test.each(["order=3", "order=8&start=-5"])("the page's own table of ?%s can be copied into the box", async (query) => {
  const page = await open(query);
  await page.getByLabel("Allow any numbers").check();
  await page.locator("#grid table").selectText();
  await page.keyboard.press("ControlOrMeta+C");
  await page.locator("#typed").press("ControlOrMeta+V");
  await textIn(page, "#verdict").toMatch(/^A magic square/);
  expect(await numbers(page, "#explanation .cell")).toEqual(await numbers(page, "#grid .cell"));
});

test("takes a start and a step", async () => {
  const page = await typed("14 0 10\n4 8 12\n6 16 2");
  await page.getByLabel("Should start at").fill("0");
  await textIn(page, "#verdict").toMatch(/are not 0 to 8\./);
  await page.getByLabel("Should step by").fill("0");
  await textIn(page, "#check-step-error").toMatch(/step must be/);
  await page.getByLabel("Should step by").fill("2");
  await textIn(page, "#verdict").toMatch(/^A magic square/);
});

test.each([
  "-",
  "1",
  "8",
  "8 1",
  "1 2 3\n4 5 6",
  "8 1 6\n3",
  "8 1 6\n3 5 7\n",
  "[[8,1,6],",
  `8,1,6\n3,${MARKUP},7\n4,9,2`,
])("half-typed %j gets a calm hint, as text", async (text) => {
  const page = await typed(text);
  await textIn(page, "#verdict .hint").toMatch(/^Not a whole square yet(?!.*(file|label|--))/);
  expect(await page.locator("main img").count()).toBe(0);
});

test("a chosen file or a pasted picture gets a verdict, and the typed square is kept", async () => {
  const page = await typed(LO_SHU);
  const buffer = Buffer.from(textOf(squareOf(200, "classic"), "tsv", 200));
  await page.getByLabel("Choose a file").setInputFiles({ name: MARKUP, mimeType: "text/plain", buffer });
  await textIn(page, "#verdict").toMatch(/^The file <img src=x.*A magic square.*4,000,100/s);
  await page.locator("#typed").evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10, 0, 0)], "image.png"));
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await textIn(page, "#verdict").toMatch(/image.png.*not a text file/s);
  expect(await page.locator("#typed").inputValue()).toBe(LO_SHU);
});

test("a dropped file is read, and a folder or two files get their cause named", async () => {
  const page = await open("");
  await drop(page, join(ROOT, "LICENSE"));
  await textIn(page, "#verdict").toMatch(/^The file LICENSE:\s+Line \d/);
  await drop(page, tmpdir());
  await textIn(page, "#verdict").toMatch(/^This is a folder/);
  await drop(page, join(ROOT, "LICENSE"), join(ROOT, "README.md"));
  await textIn(page, "#verdict").toBe("These are 2 files: check one at a time.");
});

test.each([PHONE, { viewport: { width: 1100, height: 560 } }, { viewport: { width: 1366, height: 560 } }])(
  "the verdict is in view at $viewport.width by $viewport.height",
  async (screen) => {
    const page = await typed(LO_SHU, screen);
    await textIn(page, "#verdict").toMatch(/^A magic square/);
    const { y, height } = await page.locator("#verdict").boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(screen.viewport.height);
  },
);

test("typed text that the browser brings back has its verdict", async () => {
  const page = await typed(LO_SHU);
  await page.goto(new URL("/playground/?order=4", page.url()).href);
  await page.goBack();
  await textIn(page, "#verdict").toMatch(/^A magic square/);
});
