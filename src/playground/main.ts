// The playground: hands the square that the address names to each part of the page.
import type { MagicSquare } from "magic-square-wasm";
import { grouped } from "../common/wording.js";
import { address, followAddress, navigate } from "./address.js";
import { type Cells, cellsOf } from "./cells.js";
import { watchForSquares } from "./check.js";
import { byId, field, sentence } from "./dom.js";
import { offerDownload } from "./download.js";
import { MAX_GRID_ORDER } from "./grid.js";
import { showHeatMap } from "./heat-map.js";
import { showSettings, watchSettings } from "./settings.js";
import { showWalk } from "./walk.js";

const PAGE_TITLE = document.title;
/** From this order on, the table of numbers is too wide to stand beside the checker on a laptop. */
const MIN_BROAD_ORDER = 14;

/** The square on show. It is kept while only the view changes, since a random square takes seconds to make. */
interface Shown {
  /** The square's settings as JSON. */
  readonly key: string | undefined;
  /** Stops the search for its cells. */
  readonly stop: AbortController;
  cells?: Cells;
}

let shown: Shown | undefined;

function showView(): void {
  const cells = shown?.cells;
  const hasGrid = cells !== undefined && cells.order <= MAX_GRID_ORDER;
  const isGrid = hasGrid && address.view !== "map";
  document.body.classList.toggle("broad", hasGrid && cells.order >= MIN_BROAD_ORDER);
  byId("views").hidden = !cells;
  byId("no-grid").hidden = !cells || hasGrid;
  field("view-numbers").disabled = !hasGrid;
  field(isGrid ? "view-numbers" : "view-map").checked = true;
  showWalk(isGrid ? cells : undefined);
  showHeatMap(isGrid ? undefined : cells);
}

function nameOf({ order, variant, transform }: MagicSquare): string {
  const name = `Order ${grouped(order)}, ${variant}`;
  return transform === "none" ? name : `${name}, ${transform}`;
}

/** This also tells apart squares of one name, since it is what the browser's history lists. */
function tabTitleOf(square: MagicSquare): string {
  const { seed, start, step } = square;
  const parts = [nameOf(square)];
  if (seed !== undefined) parts.push(`seed ${seed}`);
  if (start !== 1) parts.push(`from ${grouped(start)}`);
  if (step !== 1) parts.push(`in steps of ${grouped(step)}`);
  return `${parts.join(", ")} · ${PAGE_TITLE}`;
}

async function showCells(square: MagicSquare, target: Shown): Promise<void> {
  const { signal } = target.stop;
  byId("constant").textContent = "Searching for the square…";
  // The old view is cleared only if the new one is not ready at once, so that quick squares follow with no gap.
  const clearing = setTimeout(showView);
  const outcome = await cellsOf(square, signal).catch((error: Error) => error);
  if (signal.aborted) return;
  clearTimeout(clearing);
  if (outcome instanceof Error) {
    byId("constant").textContent = sentence(outcome.message);
  } else {
    byId("constant").textContent = `Every row, column and diagonal sums to ${grouped(square.magicConstant)}.`;
    target.cells = outcome;
  }
  showView();
}

function showSquare(square: MagicSquare | undefined, key: string | undefined): void {
  shown?.stop.abort();
  shown = { key, stop: new AbortController() };
  offerDownload(square);
  byId("title").textContent = square ? nameOf(square) : "No square";
  document.title = square ? tabTitleOf(square) : PAGE_TITLE;
  if (square) {
    void showCells(square, shown);
  } else {
    byId("constant").textContent = "Finish or correct the settings to see one.";
    showView();
  }
}

function showAddress(): boolean {
  const square = showSettings();
  const key = JSON.stringify(square);
  if (shown && shown.key === key) showView();
  else showSquare(square, key);
  return square !== undefined;
}

byId("views").addEventListener("change", ({ target }) => navigate({ view: (target as HTMLInputElement).value }));
addEventListener("submit", (event) => event.preventDefault());
followAddress(showAddress);
watchSettings();
watchForSquares();
