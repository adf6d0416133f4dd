// The form that chooses the square. It shows the address, and changes nothing but the address.
import {
  type MagicSquare,
  magicSquare,
  type SquareOptions,
  type Transform,
  transforms,
  type Variant,
  variants,
} from "magic-square-wasm";
import { type Address, address, amend, navigate } from "./address.js";
import { attempt, byId, field, optionalNumber, typedNumber } from "./dom.js";

/** What each field adds to the options. They are tried in turn, so that a message stands beside its cause. */
const OPTIONS = {
  order: () => ({}),
  variant: (text) => (text === "default" ? {} : { variant: text as Variant }),
  transform: (text) => ({ transform: text as Transform }),
  seed: (text) => ({ seed: optionalNumber(text) }),
  start: (text) => ({ start: optionalNumber(text) }),
  step: (text) => ({ step: optionalNumber(text) }),
} satisfies Partial<Record<keyof Address, (text: string) => SquareOptions>>;

type Setting = keyof typeof OPTIONS;

const MENUS: Partial<Record<Setting, readonly string[]>> = { variant: ["default", ...variants], transform: transforms };

/** What a change of one field does to the others. */
const FOLLOWS: Partial<Record<Setting, (text: string) => Partial<Address>>> = {
  order: () => ({ row: "", column: "", span: "" }),
  variant: () => ({ seed: "" }),
  seed: (text) => ({ variant: text.trim() ? "random" : "default" }),
};

function fillIn(name: Setting): void {
  const control = field(name);
  const menu = MENUS[name];
  if (menu) {
    const choices = new Set([...menu, address[name]]); // A wrong one from the address is shown too.
    const isStale = control.value !== address[name] || control.children.length !== choices.size;
    if (isStale) control.replaceChildren(...Array.from(choices, (text) => new Option(text, text)));
  }
  if (control.value !== address[name]) control.value = address[name];
}

function isPossible(order: number, options: SquareOptions): boolean {
  try {
    magicSquare(order, options);
    return true;
  } catch {
    return false;
  }
}

function offerAnother(order: number): void {
  const hasRandom = isPossible(order, { variant: "random" });
  field("another").disabled = !hasRandom;
  byId("another-note").hidden = hasRandom || !isPossible(order, {});
}

/** Makes the form show the address, and returns its square, unless a value is bad. */
export function showSettings(): MagicSquare | undefined {
  const order = typedNumber(address.order);
  const options: SquareOptions = {};
  let square: MagicSquare | undefined;
  for (const name of Object.keys(OPTIONS) as Setting[]) {
    fillIn(name);
    const isReached = name === "order" || square !== undefined;
    Object.assign(options, OPTIONS[name](address[name]));
    square = attempt(name, () => (isReached ? magicSquare(order, options) : undefined));
  }
  offerAnother(order);
  if (square?.seed === undefined) return square;
  // The address names a seed that was drawn, and the variant that a seed implies.
  amend({ variant: square.variant, seed: options.seed === undefined ? String(square.seed) : address.seed });
  for (const name of ["variant", "seed"] as const) fillIn(name);
  return square;
}

byId("settings").addEventListener("input", ({ target }) => {
  const { id, value } = target as HTMLInputElement & { id: Setting };
  const typingGesture = MENUS[id] ? undefined : id;
  navigate({ [id]: value, ...FOLLOWS[id]?.(value) }, typingGesture);
});

// With no seed in the address, one is drawn.
byId("another").addEventListener("click", () => navigate({ variant: "random", seed: "" }));
