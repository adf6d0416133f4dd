// The heat map's controls. One cell is marked, and it is always in view.
import type { Position } from "magic-square-wasm";
import { integer } from "../common/checks.js";
import { grouped } from "../common/wording.js";
import { describeNumbers, describePlace } from "../verify/fault-wording.js";
import { type Address, address, amend, MAP_GESTURE, navigate, record } from "./address.js";
import { prepareBearings, showBearings } from "./bearings.js";
import { Camera } from "./camera.js";
import type { Cells } from "./cells.js";
import { attempt, byId, field, PAGE_STYLE, sentence, typedNumber } from "./dom.js";
import { scrollPageBy } from "./page-scroll.js";
import { paint, SMALLEST_FONT, scaleForFont } from "./paint.js";

const READABLE_FONT = 12;
/** An arrow key moves by one cell where cells are readable, and else by about this many pixels. */
const KEY_PIXELS = 24;
/** The map's shorter side on a large screen, from which an address may have been sent. */
const SENDER_PIXELS = 700;
/** The room that is left between a cell that was jumped to and the window's edge, which is enough for the ruler. */
const EDGE_PIXELS = 40;
/** These keys jump, and so each press is a step of the history. */
const JUMPS = ["Home", "End", "0"];

const canvas = byId<HTMLCanvasElement>("map");
const camera = new Camera(canvas, () => mark(camera.cellAt(canvas.clientWidth / 2, canvas.clientHeight / 2)));

let cells: Cells;
let marked: Position;
let mouse: [x: number, y: number] | undefined;
let frame = 0;
let hasShownAddress = false;

function readOut(cell: Position, value: string): string {
  return sentence(`${describePlace(cell, PAGE_STYLE)} holds ${value}`);
}

/** The style sheet keeps room for this, so that nothing moves as the read-out changes. */
function longestReadOut({ order, start, last }: Cells): string {
  const longest = grouped(start).length > grouped(last).length ? start : last;
  return readOut({ row: order - 1, column: order - 1 }, grouped(longest));
}

function redraw(): void {
  const cell = (mouse && camera.cellAt(...mouse)) ?? marked;
  byId("cell").textContent = readOut(cell, grouped(cells.at(cell.row, cell.column)));
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    if (camera.side === 0) return;
    paint(canvas, camera.view, cells, cell);
    showBearings(camera.view, cells);
  });
}

function addressOf({ row, column }: Position, span: number): Partial<Address> {
  const across = span < cells.order * 0.999 ? String(Number(span.toPrecision(6))) : "";
  return { row: String(row + 1), column: String(column + 1), span: across };
}

function clearMessages(): void {
  for (const id of ["row", "column", "value"]) attempt(id, () => {});
}

function mark(cell: Position = marked, isJump = false): void {
  marked = cell;
  record(addressOf(marked, camera.span), isJump ? undefined : MAP_GESTURE);
  clearMessages();
  redraw();
}

function look(row: number, column: number, span = camera.span): void {
  const within = (index: number): number => Math.min(Math.max(Math.floor(index), 0), cells.order - 1);
  marked = { row: within(row), column: within(column) };
  mouse = undefined;
  camera.lookAt(cells.order, marked, span);
}

/** On a smaller screen than the sender's, zooms in as far as it takes to show the numbers that the sender saw. */
function fitSentSpan(): void {
  const span = Number(address.span);
  const showsNumbers = (pixels: number): boolean => pixels / span >= scaleForFont(SMALLEST_FONT, cells);
  if (!span || showsNumbers(camera.side) || !showsNumbers(SENDER_PIXELS)) return;
  amend({ span: (camera.side / scaleForFont(READABLE_FONT, cells)).toPrecision(3) });
}

function lookAtAddress(): void {
  if (camera.side === 0) return;
  if (!hasShownAddress) fitSentSpan();
  hasShownAddress = true;
  const index = (text: string): number => (Number(text) ? Number(text) - 1 : cells.order / 2);
  look(index(address.row), index(address.column), Number(address.span) || cells.order);
  redraw();
}

/** Scrolls the page just enough to show the marked cell, since the control that was used may be far below it. */
function scrollToMarked(): void {
  const { top, scale } = camera.view;
  const middle = canvas.getBoundingClientRect().top + (marked.row + 0.5 - top) * scale;
  const reach = Math.min(scale / 2 + EDGE_PIXELS, innerHeight / 2);
  const wantedMiddle = Math.min(Math.max(middle, reach), innerHeight - reach);
  scrollPageBy(middle - wantedMiddle);
}

function nudge(down: number, right: number): void {
  const stride = Math.max(Math.round(KEY_PIXELS / camera.view.scale), 1);
  look(marked.row + down * stride, marked.column + right * stride);
}

/** What each key does. A button names its key in `data-key`. */
const MOVES: Record<string, () => void> = {
  ArrowLeft: () => nudge(0, -1),
  ArrowRight: () => nudge(0, 1),
  ArrowUp: () => nudge(-1, 0),
  ArrowDown: () => nudge(1, 0),
  Home: () => look(0, 0),
  End: () => look(Infinity, Infinity),
  "+": () => look(marked.row, marked.column, camera.span / 2),
  "-": () => look(marked.row, marked.column, camera.span * 2),
  "0": () => look(marked.row, marked.column, cells.order),
};

function move(key: string, event: Event): void {
  const action = MOVES[key === "=" ? "+" : key]; // That is the same key, without Shift.
  if (!action) return;
  event.preventDefault();
  action();
  const isJump = JUMPS.includes(key);
  mark(marked, isJump);
  if (isJump) scrollToMarked();
}

canvas.addEventListener("keydown", (event) => {
  const isBrowserShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!isBrowserShortcut) move(event.key, event);
});
byId("moves").addEventListener("click", (event) => move((event.target as HTMLElement).dataset.key ?? "", event));
canvas.addEventListener("click", ({ offsetX, offsetY }) => mark(camera.cellAt(offsetX, offsetY)));
for (const type of ["pointermove", "pointerleave"] as const) {
  canvas.addEventListener(type, ({ pointerType, offsetX, offsetY }) => {
    mouse = type === "pointermove" && pointerType === "mouse" ? [offsetX, offsetY] : undefined;
    redraw();
  });
}

const overview = byId("whole");
for (const type of ["pointerdown", "pointermove"] as const) {
  overview.addEventListener(type, ({ buttons, pointerId, offsetX, offsetY }) => {
    if (type === "pointerdown") overview.setPointerCapture(pointerId);
    if (!buttons || !overview.hasPointerCapture(pointerId)) return;
    look((offsetY / overview.clientHeight) * cells.order, (offsetX / overview.clientWidth) * cells.order);
    mark();
  });
}

/** Jumps to the cell that a form names. Where it names none, its refusal may have been written below the window. */
function jumpOnSubmit(formId: string, namedCell: () => Position | undefined): void {
  byId(formId).addEventListener("submit", () => {
    const cell = namedCell();
    if (!cell) return byId(formId).scrollIntoView({ block: "nearest" });
    const readable = camera.side / scaleForFont(READABLE_FONT, cells);
    navigate(addressOf(cell, Math.min(readable, camera.span)));
    scrollToMarked();
  });
}

function typedIndex(id: string): number | undefined {
  return attempt(id, () => integer(id, typedNumber(field(id).value), 1, cells.order) - 1);
}

function typedCell(): Position | undefined {
  const row = typedIndex("row");
  const column = typedIndex("column");
  return row === undefined || column === undefined ? undefined : { row, column };
}

function findNumber(): Position {
  try {
    return cells.locate(typedNumber(field("value").value));
  } catch {
    throw new RangeError(`the square holds the numbers ${describeNumbers(cells, PAGE_STYLE)}: type one of those`);
  }
}

jumpOnSubmit("go-to-cell", typedCell);
jumpOnSubmit("go-to-number", () => attempt("value", findNumber));

new ResizeObserver(lookAtAddress).observe(canvas);

export function showHeatMap(chosen: Cells | undefined): void {
  byId("map-view").hidden = !chosen;
  if (!chosen) return;
  if (chosen !== cells) prepareBearings(chosen);
  cells = chosen;
  byId("read-out").dataset.longest = longestReadOut(cells);
  clearMessages();
  lookAtAddress();
}
