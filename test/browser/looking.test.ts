import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { magicSquare, variants } from "magic-square-wasm";
import { describe, expect, test } from "vitest";
import { squareOf, TRANSFORMS } from "../support/oracle";
import { AT_390, LARGEST, MARKUP, numbers, PHONE, press, queryOf, readout, textIn, usePlayground } from "./playground";

const open = usePlayground();
/** Long enough to count as having looked at a view. */
const LOOK_MS = 700;
const cellsIn = (page) => expect.poll(() => numbers(page, "#grid .cell[style]"));

describe("choosing a square", () => {
  test("shows its numbers and sums, and the address brings it back", async () => {
    const page = await open("");
    expect(await page.locator("#variant option").allTextContents()).toEqual(["default", ...variants]);
    await page.getByLabel("Order", { exact: true }).fill("6");
    await page.getByLabel("Variant").selectOption("lux");
    await page.getByLabel("Transform").selectOption("rotate-right");
    await page.getByLabel("Start at", { exact: true }).fill("-7");
    await page.getByLabel("In steps of").fill("3");
    await page.reload();
    await queryOf(page).toBe("?order=6&variant=lux&transform=rotate-right&start=-7&step=3");
    const plain = TRANSFORMS["rotate-right"](squareOf(6, "lux")).flat();
    await cellsIn(page).toEqual(plain.map((value) => -7 + 3 * (value - 1)));
    expect(await numbers(page, "#grid .sum")).toEqual(new Array(14).fill(273));
  });

  test.each([
    ["order=7&variant=default&transform=none", 7, "luoshu", "none"],
    ["order=8&variant=default&transform=transpose", 8, "classic", "transpose"],
    ["order=9&variant=pandiagonal&transform=rotate-left", 9, "pandiagonal", "rotate-left"],
    ["", 5, "luoshu", "none"],
  ])("the first format's address ?%s shows the same square", async (query, order, variant, transform) => {
    await cellsIn(await open(query)).toEqual(TRANSFORMS[transform](squareOf(order, variant)).flat());
  });

  test.each([
    ["order=2", "order", /no magic square of order 2/],
    ["order=4&variant=luoshu", "variant", /needs an odd order/],
    ["order=4&variant=classic&seed=1", "seed", /goes with the variant random/],
    ["start=9007199254740993", "start", "9007199254740993"],
    ...["order", "variant", "transform", "seed", "start", "step"].map((name) => [
      `${name}=${encodeURIComponent(MARKUP)}`,
      name,
      MARKUP,
    ]),
  ])("?%s gets a message beside its field, as text", async (query, field, message) => {
    const page = await open(query);
    await textIn(page, `#${field}-error`).toMatch(message);
    expect(await page.locator("[aria-invalid=true]").getAttribute("id")).toBe(field);
    expect(await page.locator("main img").count()).toBe(0);
    expect(await page.locator("#save").isDisabled()).toBe(true);
    expect(await page.locator("#save").evaluate((button) => getComputedStyle(button).opacity)).not.toBe("1");
  });

  test("an order that is too large leaves no half-typed square", async () => {
    const page = await open("");
    await page.locator("#order").selectText();
    await page.keyboard.type("99999999999");
    await textIn(page, "#stage").toMatch(/^No square\s+Finish or correct the settings to see one.$/);
  });

  test("each finished change is one history entry, and the controls follow Back and Forward", async () => {
    const page = await open("order=3");
    const state = () =>
      expect.poll(() =>
        page.evaluate(() => [
          ...["order", "variant"].map((id) => document.getElementById(id).value),
          document.querySelector("[name=view]:checked").value,
          document.getElementById("title").textContent,
        ]),
      );
    await page.locator("#order").selectText();
    await page.keyboard.type("15");
    await page.getByLabel("Variant").selectOption("lozenge");
    await page.getByText("Heat map", { exact: true }).click();
    await page.goto(new URL("/playground/?order=4", page.url()).href); // Playwright turns the page cache off
    await page.goBack();
    await state().toEqual(["15", "lozenge", "map", "Order 15, lozenge"]);
    await page.goBack();
    await state().toEqual(["15", "lozenge", "numbers", "Order 15, lozenge"]);
    await page.goBack();
    await state().toEqual(["15", "default", "numbers", "Order 15, luoshu"]);
    await page.goBack();
    await state().toEqual(["3", "default", "numbers", "Order 3, luoshu"]);
    await page.goForward();
    await state().toEqual(["15", "default", "numbers", "Order 15, luoshu"]);
  });

  test("a random square's seed stands in the address, and a button gives another", async () => {
    const page = await open("order=6&variant=random");
    const seeds = new Set();
    for (const action of [() => {}, () => page.locator("#another").click()]) {
      await action();
      const seed = Number(await page.getByLabel("Random seed").inputValue());
      await queryOf(page).toBe(`?order=6&variant=random&seed=${seed}`);
      await cellsIn(page).toEqual(magicSquare(6, { seed }).toArray().flat());
      seeds.add(seed);
    }
    expect(seeds.size).toBe(2);
    await page.goBack();
    await queryOf(page).toContain(`seed=${[...seeds][0]}`);
    await page.getByLabel("Variant").selectOption("classic");
    await queryOf(page).toBe("?order=6&variant=classic");
  });

  test("each order that was looked at is one step back, and the tab names it", async () => {
    const page = await open("");
    for (const order of ["7", "9", "11"]) {
      await page.locator("#order").press("ControlOrMeta+A");
      await page.keyboard.press("Backspace");
      await page.waitForTimeout(order === "9" ? LOOK_MS : 0);
      await page.keyboard.type(order, { delay: 60 });
      await page.waitForTimeout(LOOK_MS);
    }
    for (const order of [9, 7, 5]) {
      await page.goBack();
      await expect.poll(() => page.title()).toBe(`Order ${order}, luoshu · Magic square playground`);
    }
  });

  test("emptying the seed gives the ordinary square", async () => {
    const page = await open("");
    await press(page, "Another square");
    await page.getByLabel("Random seed").press("ControlOrMeta+A");
    await page.keyboard.press("Backspace");
    await cellsIn(page).toEqual(squareOf(5, "luoshu").flat());
  });

  test("each quick press gives another square", async () => {
    const page = await open("");
    const steps = () => page.evaluate(() => history.length);
    const before = await steps();
    await page.locator("#another").click({ clickCount: 3 });
    expect(await steps()).toBe(before + 3);
  });

  test("where there is no other square, the button says why", async () => {
    const page = await open("order=10001");
    await textIn(page, "#settings").toMatch(/up to order 3,000/);
    expect(await page.locator("#another").isDisabled()).toBe(true);
  });

  test("the page answers while a large random square is searched for", async () => {
    const page = await open("order=3000&seed=7&start=0&step=2&transform=transpose");
    expect(await page.locator("#constant").innerText()).toMatch(/^Searching/);
    await textIn(page, "#constant").toMatch(/sums to/);
    await page.getByLabel("Number", { exact: true }).fill("24");
    await press(page, "Find");
    const { row, column } = magicSquare(3000, { seed: 7, start: 0, step: 2, transform: "transpose" }).locate(24);
    expect(await readout(page)).toEqual([row + 1, column + 1, 24]);
    await page.getByLabel("Number", { exact: true }).fill("25");
    await press(page, "Find");
    await textIn(page, "#value-error").toMatch(/^the square holds the numbers 0 to 17,999,998 in steps of 2/);
  });
});

describe("the walk", () => {
  test("can be stepped and played, and marks its last step", async () => {
    const page = await open("order=3");
    for (let step = 0; step < 5; step++) await press(page, "Next");
    await press(page, "Back");
    await cellsIn(page).toEqual([4, 2, 3, 1]);
    expect(await numbers(page, "#grid .sum")).toEqual([6, 3, 1, 2, 7, 1, 2, 4]);
    await textIn(page, "#walk-note").toBe("The usual cell is taken by 1, so 4 goes 1 up, to row 1, column 1.");
    await page.locator("#play").dblclick();
    await textIn(page, "#play").toBe("Pause");
    await textIn(page, "#play").toBe("Play");
    await cellsIn(page).toEqual(squareOf(3, "luoshu").flat());
    expect(await numbers(page, ".latest")).toEqual([9]);
    await textIn(page, "#walk-note").toMatch(/off the edge.*last number/);
  });

  test.each([
    [
      "order=5&variant=classic",
      /^Put 1 in row 1, column 3\. Each next number goes 1 up and 1 right .* taken, it goes 1 down from/,
    ],
    [
      "order=5&variant=classic&transform=rotate-right",
      /^Put 1 in row 3, column 5\. .* 1 down and 1 right .* taken, it goes 1 left from/,
    ],
    ["order=5&variant=pandiagonal", /a knight's move/],
    ["order=1", /^With only one number.*orders 3, 5, 7/],
    ["order=8", /^No single repeated move/],
    ["order=9&seed=1", /^No single repeated move/],
  ])("?%s states its rule", async (query, rule) => {
    await textIn(await open(query), "#rule").toMatch(rule);
  });

  test("keeps the focus while it plays, so that Tab reaches Pause", async () => {
    const page = await open("order=15");
    await press(page, "Play");
    await page.locator("#grid .frame").focus();
    await textIn(page, "#walk-note").not.toBe(await page.locator("#walk-note").innerText());
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Pause");
  });

  test("says why it is gone above order 20", async () => {
    await textIn(await open("order=21"), "#stage").toMatch(/the walk go up to order 20/);
  });
});

describe("for everyone", () => {
  test.each([3, 13, 20, LARGEST])("order %i fits a phone, in numbers that can be read", async (order) => {
    const page = await open(`order=${order}`, PHONE);
    await textIn(page, "#constant").toMatch(/sums to/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const isCramped = (cell) =>
      Number.parseFloat(getComputedStyle(cell).fontSize) < 11 || cell.scrollWidth > cell.clientWidth + 1;
    expect(await page.evaluate(`[...document.querySelectorAll("td")].filter(${isCramped}).length`)).toBe(0);
  });

  test.each([13, 14, 17, 20])("all of order %i is in view at 1280 px", async (order) => {
    const page = await open(`order=${order}`, { viewport: { width: 1280, height: 800 } });
    const hiddenPixels = page
      .locator("#grid .frame:has(table)")
      .evaluate((frame) => frame.scrollWidth - frame.clientWidth);
    expect(await hiddenPixels).toBeLessThanOrEqual(1);
  });

  test("where the table must scroll, its row sums stay in view", async () => {
    const page = await open("order=20", AT_390);
    const { x, width } = await page.locator("[title='Sum of row 1']").boundingBox();
    expect(x + width).toBeLessThan(390);
  });

  test.each([320, 390])("at %i px the read-out stays in its card, and moves no button", async (width) => {
    const page = await open(`order=${LARGEST}`, { ...PHONE, viewport: { width, height: 700 } });
    const tops = new Set();
    for (const corner of ["Home", "End"]) {
      await press(page, corner);
      tops.add(await page.locator("#moves").evaluate((moves) => moves.getBoundingClientRect().top + scrollY));
      expect(await page.locator("#cell").evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
    }
    expect(tops.size).toBe(1);
  });

  test("long sums do not run together on a phone", async () => {
    const page = await open("order=9&start=1000000", AT_390);
    await textIn(page, "#constant").toMatch(/sums to/);
    const gaps = await page.locator("#grid td").evaluateAll((cells) =>
      cells.map((cell) => {
        const text = document.createRange();
        text.selectNodeContents(cell);
        return cell.clientWidth - text.getBoundingClientRect().width;
      }),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
  });

  const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
  test.each([
    ["order=20", "light"],
    ["order=5", "dark"],
    ["order=100001", "light"],
    ["order=100001", "dark"],
    ["order=2", "light"],
  ])("axe-core finds no fault in ?%s, %s", async (query, colorScheme) => {
    const page = await open(query, { ...PHONE, colorScheme, before: axe });
    await page.locator("#typed").fill("8 1 6\n3 5 7\n4 7 2");
    await textIn(page, "#verdict").toMatch(/Not a magic/);
    const { violations } = await page.evaluate("axe.run()");
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  });

  test.each(["order=5", "order=1001"])("Tab reaches every control of ?%s", async (query) => {
    const page = await open(query);
    await textIn(page, "#constant").toMatch(/sums to/);
    await page.evaluate(() => addEventListener("focusin", ({ target }) => target.classList.add("reached")));
    for (let times = 0; times < 40; times++) await page.keyboard.press("Tab");
    const controls = ":is(button, select, textarea, #map, input:not([type=radio]), :checked[name=view]):visible";
    expect(await page.locator(`${controls}:not(.reached)`).count()).toBe(0);
    expect(await page.locator(controls).count()).toBeGreaterThan(18);
  });
});
