// The form that chooses the square. Its values go into the address, whether or not they name one.
import {
  type MagicSquare,
  magicSquare,
  type SquareOptions,
  type Transform,
  transforms,
  type Variant,
  variants,
} from "magic-square-wasm";
import { namesOf } from "../common/checks.js";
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

const SETTINGS = namesOf(OPTIONS);
const WHOLE_MAP = { row: "", column: "", span: "" };

/** The last variant that the menu showed, other than `random`. */
let lastVariant = "default";

/** The variant that comes back when the seed is emptied. The last one may have no square of the present order. */
function variantWithoutSeed(): string {
  return isPossible(typedNumber(field("order").value), OPTIONS.variant(lastVariant)) ? lastVariant : "default";
}

/** What a change of one field does to the others. */
const FOLLOWS: Partial<Record<Setting, (text: string) => Partial<Address>>> = {
  variant: () => ({ seed: "" }),
  seed: (text) => ({ variant: text.trim() ? "random" : variantWithoutSeed() }),
};

function fillIn(values: Partial<Address>): void {
  for (const name of SETTINGS) {
    const control = field(name);
    const value = values[name];
    if (value === undefined) continue;
    const menu = MENUS[name];
    const choices = new Set([...(menu ?? []), value]); // A wrong one from the address is shown too.
    const isStale = control.value !== value || control.children.length !== choices.size;
    if (menu && isStale) control.replaceChildren(...Array.from(choices, (text) => new Option(text, text)));
    if (control.value !== value) control.value = value;
  }
}

function formValues(): Partial<Address> {
  return Object.fromEntries(SETTINGS.map((name) => [name, field(name).value]));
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

/** The square that the form names, unless a value is bad, which is then said beside it. */
function readForm(): MagicSquare | undefined {
  const order = typedNumber(field("order").value);
  const options: SquareOptions = {};
  let square: MagicSquare | undefined;
  for (const name of SETTINGS) {
    const isReached = name === "order" || square !== undefined;
    Object.assign(options, OPTIONS[name](field(name).value));
    square = attempt(name, () => (isReached ? magicSquare(order, options) : undefined));
  }
  offerAnother(order);
  // The form names the variant that a seed implies, and a seed that was drawn.
  if (square?.seed !== undefined) fillIn({ variant: square.variant });
  if (square?.seed !== undefined && options.seed === undefined) fillIn({ seed: String(square.seed) });
  if (field("variant").value !== "random") lastVariant = field("variant").value;
  return square;
}

/** Makes the form show the address, and returns its square, unless a value is bad. */
export function showSettings(): MagicSquare | undefined {
  fillIn(address);
  const square = readForm();
  if (square) amend(formValues());
  return square;
}

/** Whether the heat map's marked cell and span lie within a square. */
function holdsPlace({ order }: MagicSquare): boolean {
  return [address.row, address.column, address.span].every((text) => Number(text) <= order);
}

function changeSettings(values: Partial<Address>, gesture?: string): void {
  fillIn(values);
  const square = readForm(); // This draws any seed, so that the change is one write to the history.
  const losesPlace = square !== undefined && !holdsPlace(square);
  navigate(losesPlace ? { ...formValues(), ...WHOLE_MAP } : formValues(), gesture);
}

export function watchSettings(): void {
  byId("settings").addEventListener("input", ({ target }) => {
    const { id, value } = target as HTMLInputElement & { id: Setting };
    const typingGesture = MENUS[id] ? undefined : id;
    changeSettings(FOLLOWS[id]?.(value) ?? {}, typingGesture);
  });
  // With no seed in the form, one is drawn.
  byId("another").addEventListener("click", () => changeSettings({ variant: "random", seed: "" }));
}
