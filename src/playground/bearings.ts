// What tells where in the square the heat map is: two rulers, an overview and the colour key.
import { grouped } from "../common/wording.js";
import type { View } from "./camera.js";
import type { Cells } from "./cells.js";
import { byId, element } from "./dom.js";
import { paint } from "./paint.js";
import { GRADIENT } from "./palette.js";

const OVERVIEW_PIXELS = 90;
/** A label of the column ruler may stand out this far past the map's right edge. The style sheet clips it there. */
const OVERHANG_PIXELS = 14;
const ROW_LABEL_GAP = 36;

/** Round numbers, at least `gap` pixels apart, each at the middle of its row or column and within `length` pixels. */
function ticks(side: "left" | "top", view: View, length: number, gap: number, order: number): HTMLElement[] {
  const power = 10 ** Math.max(Math.floor(Math.log10(gap / view.scale)), 0);
  const step = power * ([1, 2, 5].find((factor) => factor * power * view.scale >= gap) ?? 10);
  const first = Math.max(Math.ceil((view[side] + 0.5) / step), 1) * step;
  const last = Math.min(view[side] + length / view.scale + 0.5, order);
  const marks: HTMLElement[] = [];
  for (let number = first; number <= last; number += step) {
    const mark = element("span", grouped(number));
    mark.style[side] = `${(number - 0.5 - view[side]) * view.scale}px`;
    marks.push(mark);
  }
  return marks;
}

export function showBearings(view: View, { order }: Cells): void {
  const labelWidth = 7 * grouped(order).length;
  const roomForLabels = Math.min(view.width, view.width + OVERHANG_PIXELS - labelWidth / 2);
  byId("column-ruler").replaceChildren(...ticks("left", view, roomForLabels, labelWidth + 12, order));
  byId("row-ruler").replaceChildren(...ticks("top", view, view.height, ROW_LABEL_GAP, order));

  const share = (cells: number): number => 100 * Math.min(Math.max(cells / order, 0), 1);
  const left = share(view.left);
  const top = share(view.top);
  const right = share(view.left + view.width / view.scale);
  const bottom = share(view.top + view.height / view.scale);
  byId("seen").style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
}

export function prepareBearings(cells: Cells): void {
  const whole = {
    width: OVERVIEW_PIXELS,
    height: OVERVIEW_PIXELS,
    scale: OVERVIEW_PIXELS / cells.order,
    left: 0,
    top: 0,
  };
  paint(byId("whole"), whole, cells);
  byId("row-ruler").style.width = `${grouped(cells.order).length + 1}ch`;
  byId("least").textContent = grouped(cells.start);
  byId("greatest").textContent = grouped(cells.last);
  byId("colours").style.background = GRADIENT;
}
