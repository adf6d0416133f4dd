// The address and the history stay true to what the page shows.
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, oneOf } from "../support/helpers";
import { press, queryOf, readout, textIn, usePlayground } from "./playground";

const open = usePlayground();
const stepsOf = (page) => page.evaluate(() => history.length);

/** Notes each write, and refuses as WebKit does while `isRefusing` is set. */
function watchHistory() {
  globalThis.writes = [];
  for (const method of ["pushState", "replaceState"]) {
    const write = history[method].bind(history);
    history[method] = (state, title, query) => {
      if (globalThis.isRefusing) throw new DOMException("too many writes", "SecurityError");
      globalThis.writes.push(`${method} ${query}`);
      write(state, title, query);
    };
  }
}

test("a press of Another square is one write, with the seed in it", async () => {
  const page = await open("order=5", { before: watchHistory });
  await press(page, "Another square");
  await page.waitForTimeout(700);
  const seed = await page.getByLabel("Random seed").inputValue();
  expect(await page.evaluate("writes")).toEqual([`pushState ?order=5&variant=random&seed=${seed}`]);
});

test("while writes are refused the page follows its fields, and afterwards the history has one new step", async () => {
  const page = await open("order=5", { before: watchHistory });
  await page.evaluate("isRefusing = true");
  await page.locator("#order").fill("9");
  await page.locator("#order").fill("7");
  await textIn(page, "#title").toBe("Order 7, luoshu");
  await page.evaluate("isRefusing = false");
  await expect.poll(() => page.evaluate("writes"), { timeout: 20_000 }).toEqual(["pushState ?order=7"]);
});

test("after Enter is held on Another square for more writes than Chromium takes, the address catches up", async () => {
  const page = await open("order=3");
  await page.locator("#another").focus();
  await page.locator("#another").evaluate((button) => [...Array(250)].forEach(() => void button.click()));
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
  const query = `?order=3&variant=random&seed=${await page.getByLabel("Random seed").inputValue()}`;
  expect(await page.evaluate("location.search")).not.toBe(query);
  await expect.poll(() => page.evaluate("location.search"), { timeout: 20_000 }).toBe(query);
});

test.each(["x", "7"])("a stray %s in the order, once it is deleted, leaves the map where it was", async (key) => {
  const query = "order=10001&row=17&column=9000&span=5";
  const page = await open(query);
  await textIn(page, "#cell").toMatch(/^Row 17, column 9,000/);
  const before = await readout(page);
  await page.locator("#order").press("End");
  await page.keyboard.type(key);
  await textIn(page, "#title").not.toBe("Order 10,001, luoshu");
  await page.waitForTimeout(700);
  await page.keyboard.press("Backspace");
  await textIn(page, "#title").toBe("Order 10,001, luoshu");
  expect(await readout(page)).toEqual(before);
  await queryOf(page).toBe(`?${query}`);
});

test("an order that is too small for the map's place shows the whole map", async () => {
  const page = await open("order=10001&row=17&column=9000&span=5");
  await page.locator("#order").fill("101");
  await queryOf(page).toBe("?order=101");
});

/** The page's clock stands still, so a gesture ends at `rest` and at no other time, however slow the machine is. */
async function openWithClock(query) {
  const page = await open(query, { before: "globalThis.now = 0; performance.now = () => now;" });
  const retype = async (id, text) => {
    await page.locator(`#${id}`).selectText();
    await page.keyboard.type(text);
  };
  return { page, retype, rest: () => page.evaluate("now += 700") };
}

test.each([
  ["order", "?order=7"],
  ["seed", "?order=5&variant=random&seed=7"],
])("the %s that was typed with a slip is a step to come back to", async (id, query) => {
  const { page, retype, rest } = await openWithClock("order=5");
  await retype(id, "7u");
  await page.keyboard.press("Backspace");
  await rest();
  await retype(id, "9");
  await page.goBack();
  await queryOf(page).toBe(query);
});

test("Back undoes a variant that was refused", async () => {
  const { page, retype } = await openWithClock("order=5");
  await retype("order", "6");
  await page.getByLabel("Variant").selectOption("luoshu");
  await queryOf(page).toBe("?order=6&variant=luoshu");
  await page.goBack();
  await textIn(page, "#title").toBe("Order 6, classic");
});

test("Back undoes an order that was refused, and stays on the page of a shared link", async () => {
  const { page, retype } = await openWithClock("order=9&variant=lozenge");
  await retype("order", "2");
  await page.goBack();
  await textIn(page, "#title").toBe("Order 9, lozenge");
});

function goBack() {
  history.back();
  return new Promise((resume) => addEventListener("popstate", () => resume()));
}

test("Back visits every square that was rested on, in order, whatever was typed on the way", async () => {
  const ids = oneOf(["order", "order", "seed", "start"]);
  const actions = fc.oneof(
    fc.record({ id: ids, text: oneOf(["7", "9", "12", "6", "2", "7u", "x"]) }),
    fc.record({ id: ids, keys: oneOf([["1"], ["Backspace"], ["u", "Backspace"], ["3", "Backspace"]]) }),
    fc.record({ variant: oneOf(["default", "luoshu", "classic", "lux", "random"]) }),
  );
  const sessions = fc.array(fc.tuple(actions, fc.boolean()), { minLength: 6, maxLength: 14 });
  const property = fc.asyncProperty(sessions, async (session) => {
    const { page, retype, rest } = await openWithClock("order=5");
    const stepsAtStart = await stepsOf(page);
    // The tab's title tells squares apart, and names none where the settings are refused.
    const restedOn = [await page.title()];
    for (const [{ id, text, keys = [], variant }, rests] of session) {
      if (text) await retype(id, text);
      else if (id) await page.locator(`#${id}`).press("End");
      else await page.getByLabel("Variant").selectOption(variant);
      for (const key of keys) await page.keyboard.press(key);
      if (!rests) continue;
      await rest();
      const title = await page.title();
      if (title.startsWith("Order") && title !== restedOn.at(-1)) restedOn.push(title);
    }
    const visited = [await page.title()];
    for (let steps = await stepsOf(page); steps > stepsAtStart; steps--) {
      await page.evaluate(goBack);
      visited.push(await page.title());
    }
    await page.close();
    const missed = visited.reduce((left, title) => (title === left.at(-1) ? left.slice(0, -1) : left), restedOn);
    expect(missed, visited.join("\n")).toEqual([]);
    expect(visited.slice(1).filter((title) => !title.startsWith("Order"))).toEqual([]);
  });
  await check(property, 25);
}, 180_000);

test("the orders that are passed while a field is emptied are no steps", async () => {
  const page = await open("order=151");
  const before = await stepsOf(page);
  await page.locator("#order").press("End");
  await page.locator("#order").evaluate((order) => {
    for (order.value of ["15", "1", ""]) order.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await page.waitForTimeout(700);
  await page.keyboard.type("7");
  await queryOf(page).toBe("?order=7");
  expect(await stepsOf(page)).toBe(before + 1);
});

test("emptying the seed brings back the variant that was chosen before it", async () => {
  const page = await open("order=5&variant=lozenge");
  await page.getByLabel("Random seed").fill("7");
  await queryOf(page).toBe("?order=5&variant=random&seed=7");
  await page.getByLabel("Random seed").fill("");
  await queryOf(page).toBe("?order=5&variant=lozenge");
});

test("but not one that the arrow keys only passed, and that has no square of this order", async () => {
  const page = await open("order=5");
  while ((await page.getByLabel("Variant").inputValue()) !== "random")
    await page.getByLabel("Variant").press("ArrowDown");
  await page.getByLabel("Random seed").fill("");
  await queryOf(page).toBe("?order=5");
});
