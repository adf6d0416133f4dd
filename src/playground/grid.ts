// A small square as a table with its sums, which can be built up number by number.
import type { MagicSquare } from "magic-square-wasm";
import { byId, element } from "./dom.js";
import { shadeOf } from "./palette.js";

export const MAX_GRID_ORDER = 20;

const table = byId("grid");
const slider = byId<HTMLInputElement>("placed");
const playButton = byId("play");

let square: MagicSquare;
let timer: number | undefined;

function numberCell(value: number, placed: number): HTMLElement {
  if (value > placed) return element("td", "", "waiting");
  const { fill, ink } = shadeOf(value, square.order);
  const cell = element("td", String(value), value === placed && placed < square.order ** 2 ? "latest" : "");
  Object.assign(cell.style, { backgroundColor: fill, color: ink });
  return cell;
}

function draw(): void {
  const { order } = square;
  const placed = slider.valueAsNumber;
  const rows = square.toArray();
  const sumCell = (title: string, cell: (step: number) => number): HTMLElement => {
    const sum = rows.reduce((total, _, step) => total + (cell(step) <= placed ? cell(step) : 0), 0);
    return Object.assign(element("td", String(sum), "sum"), { title });
  };
  const line = (...cells: HTMLElement[]): HTMLElement => {
    const row = element("tr");
    row.append(...cells);
    return row;
  };
  table.replaceChildren(
    ...rows.map((cells, row) =>
      line(
        element("td"),
        ...cells.map((value) => numberCell(value, placed)),
        sumCell(`Sum of row ${row}`, (column) => square.at(row, column)),
      ),
    ),
    line(
      sumCell("Sum of the anti-diagonal", (step) => square.at(step, order - 1 - step)),
      ...rows.map((_, column) => sumCell(`Sum of column ${column}`, (row) => square.at(row, column))),
      sumCell("Sum of the main diagonal", (step) => square.at(step, step)),
    ),
  );
  byId("walk-note").textContent = describe(placed);
}

function describe(placed: number): string {
  if (placed === 0 || placed === square.order ** 2) return "Play or step to see the numbers placed in turn.";
  const { row, column } = square.locate(placed);
  const isDetour = square.variant !== "pandiagonal" && placed > 1 && placed % square.order === 1;
  return `${placed} goes to row ${row}, column ${column}${isDetour ? ": the next cell on the diagonal is taken" : ""}.`;
}

export function pauseWalk(): void {
  clearInterval(timer);
  timer = undefined;
  playButton.textContent = "Play";
}

function step(): void {
  slider.valueAsNumber = (slider.valueAsNumber % square.order ** 2) + 1;
  if (slider.value === slider.max) pauseWalk();
  draw();
}

playButton.addEventListener("click", () => {
  if (timer !== undefined) return pauseWalk();
  timer = window.setInterval(step, Math.max(60, 1800 / square.order));
  playButton.textContent = "Pause";
  step();
});

byId("step").addEventListener("click", () => {
  pauseWalk();
  step();
});

slider.addEventListener("input", () => {
  pauseWalk();
  draw();
});

export function showGrid(chosen: MagicSquare): void {
  square = chosen;
  slider.max = String(square.order ** 2);
  slider.value = slider.max;
  byId("walk").hidden = square.order % 2 === 0;
  table.style.setProperty("--side", String(square.order + 2));
  table.style.setProperty("--digits", String(String(square.magicConstant).length));
  draw();
}
