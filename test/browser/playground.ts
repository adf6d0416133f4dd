// What the playground's tests share.
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../support/helpers";
import { useBrowser } from "./support";

export const LARGEST = 94_906_265;
export const MARKUP = "<img src=x onerror=alert(1)>";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const AT_390 = { ...PHONE, viewport: { width: 390, height: 844 } };
export const LAPTOP = { viewport: { width: 1366, height: 680 } };

export function usePlayground() {
  const openPath = useBrowser(join(ROOT, "build"));
  return (query, options) => openPath(`/playground/?${query}`, options);
}

export const textIn = (page, selector) => expect.poll(() => page.locator(selector).innerText(), { timeout: 20_000 });
export const numbers = async (page, selector) => (await page.locator(selector).allTextContents()).map(Number);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const numbersIn = (text) => text.match(/-?\d[\d,]*/g).map((digits) => Number(digits.replaceAll(",", "")));
/** Row, column and value, as the page counts them. */
export const readout = async (page) => numbersIn(await page.locator("#cell").innerText());
export const queryOf = (page) => expect.poll(() => page.evaluate(() => location.search));
