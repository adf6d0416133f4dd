import { createHash } from "node:crypto";
import { formats, magicSquare } from "magic-square-wasm";
import { expect, test } from "vitest";
import { bytesOf } from "../support/helpers";
import { squareOf, textOf } from "../support/oracle";
import { LAPTOP, PHONE, press, textIn, usePlayground } from "./playground";

const open = usePlayground();

// The dialog cannot be driven, so a real file in the browser's private storage stands in for the chosen one.
const WITH_PICKER = {
  before: `window.showSaveFilePicker = async () => {
    window.folder = await navigator.storage.getDirectory();
    return folder.getFileHandle("mine.csv", { create: true });
  };`,
};
const savedFiles = (page) =>
  page.evaluate(async () => {
    const files = [];
    for await (const [name, handle] of window.folder) files.push([name, (await handle.getFile()).size]);
    return files;
  });

async function download(page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return [saved.suggestedFilename(), await bytesOf(await saved.createReadStream())];
}

test("a small file is an ordinary download, of the size shown, under a name of its own", async () => {
  const page = await open("order=4", WITH_PICKER);
  const files = new Map();
  for (const format of formats) {
    await page.getByLabel("Format").selectOption(format);
    const size = await page.getByLabel("Size").innerText();
    const [name, bytes] = await download(page);
    expect(size).toBe(bytes.length < 1000 ? `${bytes.length} bytes` : `${(bytes.length / 1000).toPrecision(3)} kB`);
    files.set(name, String(bytes));
    await page.waitForTimeout(120); // Chromium drops downloads that come more than ten to a second.
  }
  expect(files.size).toBe(formats.length);
  expect(files.get("magic-square-4-classic.md")).toBe(textOf(squareOf(4, "classic"), "markdown", 4));
  expect(files.get("magic-square-4-classic.bin")).toBe(String(await bytesOf(magicSquare(4).stream({ format: "raw" }))));
  expect(files.get("magic-square-4-classic.mat")).toBe(String(await bytesOf(magicSquare(4).stream({ format: "mat" }))));
  expect(await page.evaluate(() => window.folder)).toBe(undefined);
});

test("a picture can be downloaded with its path", async () => {
  const page = await open("order=4");
  await page.getByLabel("Transform").selectOption("transpose");
  await page.getByLabel("Format").selectOption("svg");
  await page.getByLabel("Draw the path").check();
  const [name, bytes] = await download(page);
  expect([name, String(bytes)]).toEqual(["magic-square-4-classic-transpose-path.svg", expect.stringMatching(/<path/)]);
});

test("a large random square is made for its download by a worker", async () => {
  const [name, bytes] = await download(await open("order=401&seed=9&start=0"));
  expect(name).toBe("magic-square-401-random-seed9-start0.csv");
  expect(String(bytes) === magicSquare(401, { seed: 9, start: 0 }).toText()).toBe(true);
});

test("a double click downloads once, and a change of setting clears the status", async () => {
  const page = await open("order=1001");
  let downloads = 0;
  page.on("download", () => downloads++);
  await page.locator("#save").dblclick();
  await textIn(page, "#save-status").toBe("Passed magic-square-1001-luoshu.csv, 6.9 MB, to the browser's downloads.");
  await page.getByLabel("Variant").selectOption("classic");
  await textIn(page, "#save-status").toBe("");
  await download(page);
  expect(downloads).toBe(2);
});

test("a large file is announced, goes to the picked file, and leaves the focus alone", async () => {
  const page = await open("order=8001", WITH_PICKER);
  await textIn(page, "#download").toMatch(/565 MB.*erased at once/s);
  await press(page, "Download");
  await page.locator("#typed").focus();
  await textIn(page, "#save-status").toBe("Saved mine.csv: 565 MB.");
  expect(await page.evaluate(() => document.activeElement.id)).toBe("typed");
  expect(await savedFiles(page)).toEqual([["mine.csv", Number(magicSquare(8001).byteLength())]]);
  const savedDigest = await page.evaluate(async () => {
    const file = await (await window.folder.getFileHandle("mine.csv")).getFile();
    return Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer())));
  });
  const hash = createHash("sha256");
  for await (const chunk of magicSquare(8001).stream()) hash.update(chunk);
  expect(savedDigest).toEqual([...hash.digest()]);
});

test("a picked file is written in large pieces, and a disk that stalls holds the making back", async () => {
  const before = `window.pieces = [];
    const write = ({ length }) => (pieces.push(length) < 100 ? undefined : new Promise(() => {}));
    window.showSaveFilePicker = async () => ({ name: "mine.csv", createWritable: async () => new WritableStream({ write }) });`;
  const page = await open("order=100001", { before });
  await textIn(page, "#size").toBe("109 GB");
  await press(page, "Download");
  await page.waitForFunction(() => window.pieces.length === 100);
  await page.waitForTimeout(1000);
  expect(Math.min(...(await page.evaluate(() => window.pieces)))).toBeGreaterThan(4e6);
  const bytesMade = (await page.getByLabel("Download progress").evaluate((bar) => bar.value)) * 109e9;
  expect(bytesMade).toBeLessThan(105 * 2 ** 22);
});

test("shows bytes of the total and the time left, and Cancel leaves no file", async () => {
  const page = await open("order=100001", WITH_PICKER);
  await textIn(page, "#size").toBe("109 GB");
  await press(page, "Download");
  await textIn(page, "#save-status").toMatch(/^[\d.]+ .B of 109 GB, about \d+ \w+ left$/);
  expect(await page.getByLabel("Download progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await press(page, "Cancel");
  await textIn(page, "#save-status").toBe("Cancelled: mine.csv was removed.");
  expect(await savedFiles(page)).toEqual([]);
});

test.each([PHONE, LAPTOP])(
  "at $viewport.width px, Cancel takes Download's place, and the file is named",
  async (screen) => {
    const page = await open("order=100001", { ...screen, ...WITH_PICKER });
    await textIn(page, "#size").toBe("109 GB");
    const placeOfButton = () =>
      page.locator("#save").evaluate(({ offsetLeft, offsetWidth }) => [offsetLeft, offsetWidth]);
    const before = await placeOfButton();
    await press(page, "Download");
    await page.locator("#order").selectText();
    await page.keyboard.type("7");
    await textIn(page, "#title").toMatch(/^Order 7/);
    await textIn(page, "#download").toMatch(/109 GB.*Cancel.*Saving mine.csv/s);
    expect(await placeOfButton()).toEqual(before);
    await press(page, "Cancel");
    await textIn(page, "#size").toBe("138 bytes");
  },
);

test("what cannot be saved is said beforehand", async () => {
  const page = await open("order=8001", { before: "delete window.showSaveFilePicker" });
  await textIn(page, "#save-note").toMatch(/cannot save a file over 500 MB/);
  expect(await page.locator("#save").isDisabled()).toBe(true);
  await page.getByLabel("Format").selectOption("svg");
  await textIn(page, "#save-note").toMatch(/at most 65,536 cells \(order 256/);
  await page.getByLabel("Format").selectOption("npy");
  expect(await page.locator("#save").isDisabled()).toBe(false);
});

test("in another site's frame a small file downloads, and a large one is explained", async () => {
  const page = await open("");
  const src = `${page.url()}order=8001`;
  await page.goto(page.url().replace("127.0.0.1", "localhost"));
  await page.setContent(`<iframe src="${src}" width="1200" height="700"></iframe>`);
  const frame = page.frameLocator("iframe");
  await textIn(frame, "#save-note").toMatch(/open it in a tab of its own/);
  await frame.locator("#order").fill("3");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(frame, "Download")]);
  expect(saved.suggestedFilename()).toBe("magic-square-3-luoshu.csv");
});

test.each([
  ["order=5", /row by row.*32 bits/],
  ["order=5&start=3000000000", /row by row.*64 bits/],
])("raw is explained for ?%s", async (query, words) => {
  const page = await open(query);
  await page.getByLabel("Format").selectOption("raw");
  await textIn(page, "#format-note").toMatch(words);
});

test("a square that a format cannot hold is refused in the page's own words", async () => {
  const page = await open("order=20001");
  await page.getByLabel("Format").selectOption("mat");
  await textIn(page, "#save-note").toBe(
    "A mat holds less than 2 GiB, which is order 16,383 in doubles, but this would take 3.2 GB: choose a smaller order, or another format.",
  );
});
