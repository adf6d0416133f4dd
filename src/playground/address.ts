// The page's address, which names the view on show. Each view that someone rests on is one step in the history.
import { addStep, dropDueWrite, replaceStep } from "./history.js";

const DEFAULTS = {
  order: "5",
  variant: "default",
  transform: "none",
  seed: "",
  start: "",
  step: "",
  view: "numbers",
  // The heat map's marked cell, and how many cells it shows across.
  row: "",
  column: "",
  span: "",
};

export type Address = typeof DEFAULTS;

/** Dragging or zooming the map, which changes the view at every frame. It is written when it pauses this long. */
export const MAP_GESTURE = "map";
const REWRITE_MS = 150;
/** A view that stood for this long was looked at. A shorter one was only on the way to the next. */
const REST_MS = 500;

export const address: Address = { ...DEFAULTS };

const names = Object.keys(DEFAULTS) as (keyof Address)[];
/** Shows the address, and tells whether it names a square. */
let show: () => boolean;
let namesSquare = false;
/** What the last change was part of, such as typing in one field or dragging the map, and when that comes to rest. */
let lastGesture: { name: string | undefined; restsAt: number } | undefined;

function queryOf(view: Address): string {
  const stated = names.filter((name) => name === "order" || view[name] !== DEFAULTS[name]);
  return `?${new URLSearchParams(stated.map((name) => [name, view[name]]))}`;
}

function goesOn(gesture: string | undefined): boolean {
  return gesture !== undefined && gesture === lastGesture?.name && performance.now() < lastGesture.restsAt;
}

/** Makes the changes, and returns the new query, unless they change nothing. */
function change(changes: Partial<Address>): string | undefined {
  const before = queryOf(address);
  const after = queryOf(Object.assign(address, changes));
  return after === before ? undefined : after;
}

/** Changes the present step of the history. */
export function amend(changes: Partial<Address>): void {
  const query = change(changes);
  if (query) replaceStep(query);
}

/**
 * Records a change that the page already shows. It adds a step, unless it goes on with a gesture, or the present step
 * names no square and so is nothing to come back to.
 */
export function record(changes: Partial<Address>, gesture?: string): void {
  const query = change(changes);
  if (!query) return;
  if (goesOn(gesture) || !namesSquare) replaceStep(query, gesture === MAP_GESTURE ? REWRITE_MS : undefined);
  else addStep(query);
  lastGesture = { name: gesture, restsAt: performance.now() + REST_MS };
}

/** Records a change, and shows it. */
export function navigate(changes: Partial<Address>, gesture?: string): void {
  record(changes, gesture);
  namesSquare = show();
}

/** Calls back now, and after each change of address. */
export function followAddress(onChange: () => boolean): void {
  show = onChange;
  const read = (): void => {
    dropDueWrite();
    lastGesture = undefined;
    const query = new URLSearchParams(location.search);
    for (const name of names) address[name] = query.get(name) ?? DEFAULTS[name];
    namesSquare = show();
  };
  addEventListener("popstate", read);
  read();
}
