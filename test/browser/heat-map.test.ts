import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../support/helpers";
import { cellOf } from "../support/oracle";
import {
  AT_390,
  LARGEST,
  numbers,
  numbersIn,
  PHONE,
  press,
  queryOf,
  readout,
  textIn,
  usePlayground,
} from "./playground";

const open = usePlayground();

describe("the heat map", () => {
  async function middleOf(page, selector = "#map") {
    await page.locator(selector).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** The red of each pixel on a line across the canvas. */
  const reds = (page, y) =>
    page.locator("#map").evaluate(async (map, y) => {
      await new Promise(requestAnimationFrame);
      return [...map.getContext("2d").getImageData(0, map.height * y, map.width, 1).data].filter(
        (_, at) => at % 4 === 0,
      );
    }, y);

  async function goTo(page, row, column) {
    await page.getByLabel("Row", { exact: true }).fill(String(row));
    await page.getByLabel("Column", { exact: true }).fill(String(column));
    await page.keyboard.press("Enter");
  }

  const holds = (order, row, column) => [row, column, Number(cellOf(order, "luoshu", "none", row - 1, column - 1))];

  test("draws small values light and large ones dark, with a key", async () => {
    const page = await open("order=3&view=map&start=10&step=10");
    const middle = async (y) => (await reds(page, y)).find((_, at, all) => at === all.length >> 1);
    await expect.poll(() => middle(0.95)).toBe(253);
    expect(await middle(0.05)).toBe(35);
    expect(await numbers(page, "#least, #greatest")).toEqual([10, 90]);
  });

  test("shows the regular texture of a multiple of 4, not noise", async () => {
    const page = await open("order=10000");
    await textIn(page, "#cell").toMatch(/holds/);
    const stripes = (await reds(page, 0.02)).map((red) => (red === 0 ? "" : red > 128 ? "l" : "d")).join("");
    expect(stripes).toMatch(/^[ld]{0,12}(l{6}d{6}){20,}[ld]{0,12}$/);
  });

  test("goes to a cell, a number and the corners, exactly, at the largest order", async () => {
    const page = await open(`order=${LARGEST}`);
    await goTo(page, 0, 5);
    await textIn(page, "#row-error").toMatch(/from 1 to 94,906,265/);
    await page.getByLabel("Number", { exact: true }).fill("123456789012345");
    await press(page, "Find");
    const [row, column] = await readout(page);
    expect(holds(LARGEST, row, column)[2]).toBe(123_456_789_012_345);
    await page.locator("#map").press("ArrowDown");
    expect(await readout(page)).toEqual(holds(LARGEST, row + 1, column));
    await page.locator("#map").press("Home");
    expect(await readout(page)).toEqual(holds(LARGEST, 1, 1));
    await press(page, "End");
    expect(await readout(page)).toEqual(holds(LARGEST, LARGEST, LARGEST));

    await goTo(page, LARGEST - 9, "94,906,200");
    const [x, y] = await middleOf(page);
    await page.mouse.move(x + 126, y);
    await page.mouse.down();
    await page.mouse.move(x - 126, y, { steps: 3 });
    await page.mouse.up();
    await page.mouse.move(x, y);
    const there = holds(LARGEST, LARGEST - 9, 94_906_202);
    expect(await readout(page)).toEqual(there);
    await queryOf(page).toContain("column=94906202");
    await page.reload();
    await expect.poll(() => readout(page)).toEqual(there);
  });

  test.each(["End", "Zoom in"])("the errors of Find and Go are gone once %s has moved the view", async (button) => {
    const page = await open("order=101");
    await goTo(page, 0, 5);
    await press(page, "Find");
    await textIn(page, "#map-view").toMatch(/row must be.*type one of those/s);
    await press(page, button);
    await textIn(page, "#map-view").not.toMatch(/row must be|type one of those/);
  });

  describe.each([
    ["a laptop", { viewport: { width: 1280, height: 800 } }],
    ["a phone", PHONE],
    ["a phone on its side, above its keyboard", { ...PHONE, viewport: { width: 740, height: 160 } }],
  ])("on %s", (_name, screen) => {
    test.each(["row", "column", "value"])("the refusal of #%s is in view with its field", async (id) => {
      const page = await open("order=1001&view=map", screen);
      await textIn(page, "#cell").toMatch(/holds/);
      const steps = await page.evaluate("history.length");
      await page.locator(`#${id}`).fill("0");
      await page.locator(`#${id}`).evaluate((input) => input.scrollIntoView({ block: "end" }));
      await page.keyboard.press("Enter");
      await textIn(page, `#${id}-error`).toMatch(/ 1 to 1,00/);
      for (const selector of [`#${id}`, `#${id}-error`]) {
        const { y, height } = await page.locator(selector).boundingBox();
        expect(y).toBeGreaterThanOrEqual(0);
        expect(y + height).toBeLessThanOrEqual(screen.viewport.height);
      }
      expect(await page.evaluate("history.length")).toBe(steps);
    });
  });

  test.each([390, 430, 520, 620, 900, 1366])(
    "at a width of %i, the largest order's numbers fit the forms",
    async (width) => {
      const page = await open(`order=${LARGEST}`, { viewport: { width, height: 800 } });
      await page.locator("#value").fill("0");
      await page.keyboard.press("Enter");
      await textIn(page, "#value-error").toMatch(/9,007,199,136,250,225/);
      const linesOfLimit = await page.locator("#value-error").evaluate(({ firstChild: text }) => {
        const limit = new Range();
        limit.setStart(text, text.data.indexOf("9,007"));
        limit.setEnd(text, text.data.indexOf(":"));
        return limit.getClientRects().length;
      });
      expect(linesOfLimit).toBe(1);
      for (const [id, number] of Object.entries({ row: LARGEST, column: LARGEST, value: LARGEST ** 2 })) {
        await page.locator(`#${id}`).fill(String(number));
        expect(await page.locator(`#${id}`).evaluate((input) => input.scrollWidth - input.clientWidth), id).toBe(0);
      }
    },
  );

  describe.each([
    { width: 700, height: 800 },
    { width: 740, height: 200 },
  ])("at $width by $height", (viewport) => {
    test.each([
      ["Go", "#row", ["1", "Tab", "1", "Enter"]],
      ["Find", "#value", [...String(holds(10_001, 1, 1)[2]), "Enter"]],
      ["Home", "[data-key=Home]", ["Enter"]],
    ])("the first cell is in view after %s", async (_name, control, keys) => {
      const page = await open("order=10001", { viewport });
      await textIn(page, "#cell").toMatch(/holds/);
      while (!(await page.locator(`${control}:focus`).count())) await page.keyboard.press("Tab");
      for (const key of keys) await page.keyboard.press(key);
      await expect.poll(() => readout(page)).toEqual(holds(10_001, 1, 1));
      const { y } = await page.locator("#map").boundingBox();
      expect(y).toBeGreaterThanOrEqual(0);
      expect(y).toBeLessThan(viewport.height / 2);
    });
  });

  test("a jump to a cell that is in view does not scroll the page", async () => {
    const page = await open("order=10001", { viewport: { width: 700, height: 800 } });
    await goTo(page, 5000, 5000);
    const before = await page.evaluate("scrollY");
    await goTo(page, 7000, 300);
    await expect.poll(() => readout(page)).toEqual(holds(10_001, 7000, 300));
    expect(await page.evaluate("scrollY")).toBe(before);
  });

  test("the rulers name the rows and columns that they stand at, and the readout is in view", async () => {
    const page = await open("order=10001");
    await page.locator("#map").press("Home");
    for (let times = 0; times < 11; times++) await press(page, "Zoom in");
    expect(await readout(page)).toEqual(holds(10_001, 1, 1));
    await goTo(page, 7000, 300);
    await expect.poll(() => page.locator("#row-ruler span").allTextContents()).toContain("7,000");
    const [x, y] = await middleOf(page);
    for (const [axis, ruler] of ["#row-ruler span", "#column-ruler span"].entries()) {
      for (const tick of await page.locator(ruler).all()) {
        const [box, [number]] = [await tick.boundingBox(), numbersIn(await tick.innerText())];
        await page.mouse.move(axis ? box.x + box.width / 2 : x, axis ? y : box.y + box.height / 2);
        expect((await readout(page))[axis]).toBe(number);
      }
    }
  });

  test("the overview shows and moves the view, and zooming out from a corner centres the square", async () => {
    const page = await open("order=1001&row=1&column=1&span=100");
    await middleOf(page, "#whole");
    const box = await page.locator("#whole").boundingBox();
    await page.mouse.click(box.x + 0.8 * box.width, box.y + 0.3 * box.height);
    const [row, column] = await readout(page);
    expect([row / 1001, column / 1001]).toEqual([expect.closeTo(0.3, 1), expect.closeTo(0.8, 1)]);
    await expect.poll(async () => (await middleOf(page, "#seen"))[0]).toBeCloseTo(box.x + 0.8 * box.width, -0.5);

    await press(page, "End");
    for (let times = 0; times < 5; times++) await press(page, "Zoom out");
    const line = await reds(page, 0.01);
    const [before, after] = [line.findIndex(Boolean), line.length - 1 - line.findLastIndex(Boolean)];
    expect(before).toBeGreaterThan(10);
    expect(Math.abs(before - after)).toBeLessThan(5);
  });

  test("a jump is one step back, and so is a run of arrow keys", async () => {
    const page = await open("order=1001&row=500&column=500&span=5");
    await textIn(page, "#cell").toMatch(/^Row 500/);
    for (const key of ["Home", "End", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.locator("#map").press(key);
    await queryOf(page).toContain("row=998");
    for (const row of [1001, 1, 500]) {
      await page.goBack();
      await expect.poll(() => readout(page)).toEqual(holds(1001, row, row));
    }
  });

  test("the manual's address shows its numbers on a phone", async () => {
    const [query] = readFileSync(join(ROOT, "docs/playground.md"), "utf8").match(/(?<=`\?)order=.*span=\d+/);
    const before = `window.drawn = [];
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...args) { drawn.push(args[0]); fillText.apply(this, args); };`;
    const page = await open(query, { ...AT_390, before });
    await expect.poll(() => page.evaluate("drawn")).toContain(String(holds(10_001, 5001, 5001)[2]));
  });

  test.each([10_001, LARGEST])("on a phone, no label of order %i's ruler is cut", async (order) => {
    const page = await open(`order=${order}`, AT_390);
    const labels = page.locator("#column-ruler span");
    await expect.poll(() => labels.count()).toBeGreaterThan(0);
    const map = await page.locator("#map").boundingBox();
    const last = await labels.last().boundingBox();
    expect(last.x + last.width).toBeLessThanOrEqual(map.x + map.width + 14);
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
    await page.mouse.wheel(0, -500);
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
