import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bytesOf, ROOT } from "../support/helpers";
import { cellOf, squareOf, TRANSFORMS, textOf } from "../support/oracle";
import { useBrowser } from "./support";

const openPath = useBrowser(join(ROOT, "build"));
const open = (query, options) => openPath(`/playground/?${query}`, options);

const LARGEST = 94_906_265;
const MARKUP = "<img src=x onerror=alert(1)>";
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const textIn = (page, selector) => expect.poll(() => page.locator(selector).innerText(), { timeout: 20_000 });
const numbers = async (page, selector) => (await page.locator(selector).allTextContents()).map(Number);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const readout = async (page) =>
  (await page.locator("#cell").innerText()).match(/\d[\d,]*/g).map((digits) => Number(digits.replaceAll(",", "")));

describe("choosing a square", () => {
  test("shows its numbers and sums, and the address brings it back", async () => {
    const page = await open("");
    await page.getByLabel("Order", { exact: true }).fill("6");
    await page.getByLabel("Variant").selectOption("classic");
    await page.getByLabel("Transform").selectOption("rotate-right");
    await page.reload();
    expect(page.url()).toContain("?order=6&variant=classic&transform=rotate-right");
    expect(await numbers(page, "td[style]")).toEqual(TRANSFORMS["rotate-right"](squareOf(6, "classic")).flat());
    expect(await numbers(page, "td.sum")).toEqual(new Array(14).fill(111));
    expect(await page.locator("#walk").isVisible()).toBe(false);
  });

  test.each([
    ["order=2", "order", /no magic square of order 2/],
    ["order=4&variant=luoshu", "variant", /needs an odd order/],
    ...["order", "variant", "transform"].map((name) => [`${name}=${encodeURIComponent(MARKUP)}`, name, MARKUP]),
  ])("?%s gets a message beside its field, as text", async (query, field, message) => {
    const page = await open(query);
    await textIn(page, `#${field}-error`).toMatch(message);
    expect(await page.locator("[aria-invalid=true]").getAttribute("id")).toBe(field);
    expect(await page.locator("main img").count()).toBe(0);
    expect(await page.locator("#save").isDisabled()).toBe(true);
  });

  test.each([3, 20, LARGEST])("order %i fits a phone, and every control has a label", async (order) => {
    const page = await open(`order=${order}`, PHONE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const isUnlabelled = (all) => all.filter((one) => !one.labels?.length && !one.ariaLabel).map((one) => one.id);
    expect(await page.locator("input, select, textarea, canvas, progress").evaluateAll(isUnlabelled)).toEqual([]);
  });
});

test("the walk can be stepped and played", async () => {
  const page = await open("order=3");
  for (let step = 0; step < 4; step++) await press(page, "Step");
  expect(await numbers(page, "td[style]")).toEqual([4, 2, 3, 1]);
  expect(await numbers(page, "td.sum")).toEqual([6, 3, 1, 2, 7, 1, 2, 4]);
  await textIn(page, "#walk-note").toMatch(/^4 goes to row 0, column 0: .* is taken/);
  await press(page, "Play");
  await textIn(page, "#play").toBe("Pause");
  await textIn(page, "#play").toBe("Play");
  expect(await numbers(page, "td[style]")).toEqual(squareOf(3, "luoshu").flat());
});

describe("the heat map", () => {
  async function middleOf(page) {
    await page.locator("#map").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator("#map").boundingBox();
    return [x + width / 2, y + height / 2];
  }

  test("draws small values light and large ones dark", async () => {
    const page = await open("order=3");
    await page.getByText("Heat map", { exact: true }).click();
    const red = (y) => (map) => map.getContext("2d").getImageData(map.width / 2, map.height * y, 1, 1).data[0];
    const redAt = (y) => page.evaluate(`(${red})(${y})(document.getElementById("map"))`);
    await expect.poll(() => redAt(0.95)).toBe(253);
    expect(await redAt(0.05)).toBe(35);
  });

  test("goes to a typed number, and pans by keyboard and mouse", async () => {
    const page = await open(`order=${LARGEST}`);
    await page.getByLabel("Go to number").fill("0");
    await textIn(page, "#value-error").toMatch(/from 1 to/);
    await page.getByLabel("Go to number").fill("123456789012345");
    const [row, column] = await readout(page);
    expect(cellOf(LARGEST, "luoshu", "none", row, column)).toBe(123_456_789_012_345n);

    await page.locator("#map").press("ArrowDown");
    expect(await readout(page)).toEqual([row + 1, column, Number(cellOf(LARGEST, "luoshu", "none", row + 1, column))]);
    const [x, y] = await middleOf(page);
    await page.mouse.move(x + 230, y);
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
    expect((await readout(page)).slice(0, 2)).toEqual([row + 1, column + 2]);
  });

  test("zooms by wheel, keyboard, buttons and pinch", async () => {
    const page = await open("order=100001", { hasTouch: true });
    const [x, y] = await middleOf(page);
    const cellsAcross = async () => {
      await page.mouse.move(x - 100, y);
      const [, left] = await readout(page);
      await page.mouse.move(x + 100, y);
      return (await readout(page))[1] - left;
    };
    const whole = await cellsAcross();
    const expectZoom = (factor) => expect.poll(async () => whole / (await cellsAcross())).toBeCloseTo(factor, 1);
    await page.mouse.wheel(0, -150);
    await expectZoom(2);
    await page.locator("#map").press("+");
    await expectZoom(4);
    await press(page, "Zoom out");
    await expectZoom(2);
    await press(page, "Fit");
    await expectZoom(1);

    const devtools = await page.context().newCDPSession(page);
    const fingers = (gap) => [-gap, gap].map((offset, id) => ({ x: x + offset, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(120) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectZoom(3);
  });
});

describe("downloading", () => {
  const WITHOUT_PICKER = { before: "delete window.showSaveFilePicker" };
  // The dialog cannot be driven, so a real file in the browser's private storage stands in for the chosen one.
  const WITH_PICKER = {
    before: `window.showSaveFilePicker = async ({ suggestedName }) =>
      (window.picked = await (await navigator.storage.getDirectory()).getFileHandle(suggestedName, { create: true }));`,
  };

  test.each([
    ["json", textOf(squareOf(7, "luoshu"), "json", 7)],
    ["svg", expect.stringMatching(/^<svg.*<path/s)],
  ])("saves %s through memory", async (format, content) => {
    const page = await open("order=7", WITHOUT_PICKER);
    await page.getByLabel("Format").selectOption(format);
    if (format === "svg") await page.getByLabel("Draw the path").check();
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    expect(download.suggestedFilename()).toBe(`magic-square-7.${format}`);
    expect(String(await bytesOf(await download.createReadStream()))).toEqual(content);
  });

  test("refuses what memory or a picture cannot hold", async () => {
    const page = await open("order=5001", WITHOUT_PICKER);
    await press(page, "Download");
    await textIn(page, "#save-status.error").toMatch(/up to 5,000/);
    await page.getByLabel("Format").selectOption("svg");
    await press(page, "Download");
    await textIn(page, "#save-status.error").toMatch(/65,536/);
  });

  test("streams to a file", async () => {
    const page = await open("order=301", WITH_PICKER);
    await press(page, "Download");
    await textIn(page, "#save-status").toMatch(/^Saved/);
    const saved = await page.evaluate(async () => (await window.picked.getFile()).text());
    expect(saved === textOf(squareOf(301, "luoshu"), "csv", 301)).toBe(true);
  });

  test("shows progress, and can be cancelled", async () => {
    const page = await open(`order=${LARGEST}`, WITH_PICKER);
    await press(page, "Download");
    await textIn(page, "#save-status").toMatch(/MB written/);
    expect(await page.getByLabel("Download progress").isVisible()).toBe(true);
    await press(page, "Cancel");
    await textIn(page, "#save-status").toBe("Cancelled.");
    expect(await page.evaluate(async () => (await window.picked.getFile()).size)).toBe(0);
  });
});

test("verifies what is pasted, chosen or dropped, and shows markup as text", async () => {
  const page = await open("");
  await page.getByLabel("Paste a square").fill("8 1 6\n3 5 9\n4 9 2");
  await textIn(page, "#report").toMatch(/Not valid.*row 1 sums to 17, not 15/s);
  await page.getByLabel("Paste a square").fill(`8,1,6\n3,${MARKUP},7\n4,9,2`);
  await textIn(page, "#report").toContain(`line 2: "${MARKUP}" is not a number`);

  const buffer = Buffer.from(textOf(squareOf(200, "classic"), "tsv", 200));
  await page.getByLabel("Choose a file").setInputFiles({ name: "a.tsv", mimeType: "text/plain", buffer });
  await textIn(page, "#report").toMatch(/a.tsv.*Valid magic square.*Order 200/s);

  const dataTransfer = await page.evaluateHandle((name) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["[[8,1,6],[3,5,7],[4,9,2]]"], name));
    return transfer;
  }, MARKUP);
  await page.dispatchEvent("header", "drop", { dataTransfer });
  await textIn(page, "#report").toMatch(/^<img src=x.*Valid magic square.*Order 3/s);
  expect(await page.locator("main img").count()).toBe(0);
});
