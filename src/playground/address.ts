// The page's address, which is its one source of state. Each view that someone rests on is one step in the history.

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

/** Browsers refuse to rewrite the address as often as a drag would. */
const REWRITE_MS = 150;
/** A view that stood for this long was looked at. A shorter one was only on the way to the next. */
const REST_MS = 500;

export const address: Address = { ...DEFAULTS };

const names = Object.keys(DEFAULTS) as (keyof Address)[];
/** Shows the address, and says whether it names a square. */
let show: () => boolean;
let hasSquare = true;
let timer: number | undefined;
let lastChange: { gesture: string | undefined; time: number } | undefined;

function write(method: "pushState" | "replaceState"): void {
  clearTimeout(timer);
  const stated = names.filter((name) => name === "order" || address[name] !== DEFAULTS[name]);
  history[method](null, "", `?${new URLSearchParams(stated.map((name) => [name, address[name]]))}`);
}

/** Changes the present step of the history. */
export function amend(changes: Partial<Address>): void {
  Object.assign(address, changes);
  clearTimeout(timer);
  timer = window.setTimeout(write, REWRITE_MS, "replaceState");
}

/**
 * Records a change that the page already shows. It is a new step, unless it goes on with a gesture, such as typing in
 * one field or dragging the map, that has not come to rest.
 */
export function record(changes: Partial<Address>, gesture?: string): void {
  const time = performance.now();
  const isSameGesture = gesture !== undefined && gesture === lastChange?.gesture;
  const hasRested = time - (lastChange?.time ?? 0) >= REST_MS;
  // A field that was emptied on the way to a new number is no view to come back to, however long that took.
  const goesOn = isSameGesture && !(hasRested && hasSquare);
  const changesNothing = JSON.stringify({ ...address, ...changes }) === JSON.stringify(address);
  if (changesNothing) return;
  lastChange = { gesture, time };
  if (goesOn) {
    amend(changes);
    return;
  }
  write("replaceState"); // The step that is left keeps its last amendment.
  Object.assign(address, changes);
  write("pushState");
}

/** Records a change, and shows it. */
export function navigate(changes: Partial<Address>, gesture?: string): void {
  record(changes, gesture);
  write("replaceState");
  hasSquare = show();
}

/** Calls back now, and after each change of address. */
export function followAddress(onChange: () => boolean): void {
  show = onChange;
  const read = (): void => {
    clearTimeout(timer);
    lastChange = undefined;
    const query = new URLSearchParams(location.search);
    for (const name of names) address[name] = query.get(name) ?? DEFAULTS[name];
    hasSquare = show();
  };
  addEventListener("popstate", read);
  read();
}
