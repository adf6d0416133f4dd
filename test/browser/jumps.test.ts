// A jump on the heat map can scroll the page, and so bring the map under the finger that asked for it.
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { cellOf } from "../support/oracle";
import { AT_390, readout, textIn, usePlayground } from "./playground";

const open = usePlayground();

const TAP_MS = 40;
const placeIn = async (page) => (await readout(page)).slice(0, 2);
const spanIn = (page) => page.evaluate(() => Number(new URLSearchParams(location.search).get("span")));

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Opens the map far from its first cell, with the forms naming that cell, and a button's middle so far from the top. */
async function pageWith(button, fromTop = 250) {
  const page = await open("order=10001&row=5001&column=5001&span=4", AT_390);
  await textIn(page, "#cell").toMatch(/^Row 5,001/);
  const typed = { "#row": 1, "#column": 1, "#value": cellOf(10_001, "luoshu", "none", 0, 0) };
  for (const [field, number] of Object.entries(typed)) await page.locator(field).fill(String(number));
  const control = page.getByRole("button", { name: button, exact: true });
  await page.evaluate((pixels) => scrollBy(0, pixels), (await middleOf(control)).y - fromTop);
  const devtools = await page.context().newCDPSession(page);

  // Each touch is told its time, so that a slow machine cannot part a double tap.
  let time = Date.now();
  async function touch(type, points, afterMs = TAP_MS) {
    time += afterMs;
    await setTimeout(Math.max(time - Date.now(), 0));
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  }
  async function gesture(afterMs, start, ...moves) {
    await touch("touchStart", start, afterMs);
    for (const points of moves) await touch("touchMove", points);
    await touch("touchEnd", []);
  }
  return { page, gesture, finger: await middleOf(control) };
}

describe.each([350, 250])("%i px from the top", (fromTop) => {
  test.each(["Home", "Go", "Find"])("a double tap on %s ends on the first cell", async (button) => {
    const { page, gesture, finger } = await pageWith(button, fromTop);
    await page.evaluate(`addEventListener("click", ({ detail }) => (window.taps = detail), { capture: true })`);
    await gesture(0, [finger]);
    await gesture(100, [finger]);
    await expect.poll(() => page.evaluate("window.taps")).toBe(2);
    expect(await placeIn(page)).toEqual([1, 1]);
  });
});

test("a double click on Home neither moves nor zooms the map, nor gives it the focus", async () => {
  const { page, finger } = await pageWith("Home");
  await page.mouse.dblclick(finger.x, finger.y);
  await page.mouse.move(0, 0); // The read-out follows the mouse while that is over the map.
  expect([await placeIn(page), await spanIn(page)]).toEqual([[1, 1], 4]);
  expect(await page.evaluate("document.activeElement.textContent")).toBe("Home");
});

describe("0.3 s after a jump that scrolls", () => {
  const AFTER_MS = 300;

  async function afterJump() {
    const { page, gesture, finger } = await pageWith("Home");
    const before = await page.evaluate("scrollY");
    await gesture(0, [finger]);
    await expect.poll(() => placeIn(page)).toEqual([1, 1]);
    const scrolled = await page.evaluate("scrollY");
    expect(scrolled).toBeLessThan(before);
    const expectPageStill = async () =>
      expect(await page.evaluate("[scrollY, visualViewport.scale]")).toEqual([scrolled, 1]);
    return { page, gesture, expectPageStill, ...(await middleOf(page.locator("#map"))) };
  }

  test("a drag moves the map, and not the page", async () => {
    const { page, gesture, expectPageStill, x, y } = await afterJump();
    await gesture(AFTER_MS, [{ x, y: y + 100 }], [{ x, y }], [{ x, y: y - 100 }]);
    await expect.poll(async () => (await placeIn(page))[0]).toBeGreaterThan(3);
    await expectPageStill();
  });

  test("a pinch zooms the map, and not the page", async () => {
    const { page, gesture, expectPageStill, x, y } = await afterJump();
    const fingers = (gap) => [-gap, gap].map((offset) => ({ x: x + offset, y }));
    await gesture(AFTER_MS, fingers(40), fingers(60), fingers(80));
    await expect.poll(() => spanIn(page)).toBeCloseTo(2, 1);
    await expectPageStill();
  });

  test("the wheel zooms the map", async () => {
    const { page, expectPageStill, x, y } = await afterJump();
    await page.mouse.move(x, y);
    await setTimeout(AFTER_MS);
    await page.mouse.wheel(0, 500);
    await expect.poll(() => spanIn(page)).toBeGreaterThan(4);
    await expectPageStill();
  });

  test("another button can be pressed", async () => {
    const { page, gesture } = await afterJump();
    await gesture(AFTER_MS, [await middleOf(page.getByRole("button", { name: "End", exact: true }))]);
    await expect.poll(() => placeIn(page)).toEqual([10_001, 10_001]);
  });
});

test("every quick press of another button counts, after a jump that scrolls", async () => {
  const PRESSES = 6;
  const { page, gesture, finger } = await pageWith("Fit");
  const zoomIn = page.getByRole("button", { name: "Zoom in" });
  await zoomIn.evaluate((button) =>
    button.addEventListener("click", () => (button.presses = (button.presses ?? 0) + 1)),
  );
  const before = await page.evaluate("scrollY");
  await gesture(0, [finger]);
  await expect.poll(() => page.evaluate("scrollY")).toBeLessThan(before);
  const place = await middleOf(zoomIn);
  for (let press = 0; press < PRESSES; press++) await gesture(press === 0 ? 260 : 60, [place]);
  await expect.poll(() => zoomIn.evaluate((button) => button.presses)).toBe(PRESSES);
});

describe("a double click on the map still zooms", () => {
  async function expectZoom(page) {
    const { x, y } = await middleOf(page.locator("#map"));
    await page.mouse.dblclick(x, y);
    await expect.poll(() => spanIn(page)).toBe(2);
  }

  test("right after a jump that did not scroll", async () => {
    const { page } = await pageWith("Home");
    await page.locator("#map").evaluate((map) => map.scrollIntoView({ block: "center" }));
    await page.locator("#map").press("Home");
    await expectZoom(page);
  });

  test("over half a second after one that did", async () => {
    const { page, finger } = await pageWith("Home");
    await page.mouse.click(finger.x, finger.y);
    await setTimeout(600);
    await expectZoom(page);
  });
});
