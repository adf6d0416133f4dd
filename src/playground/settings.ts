// The order, variant and transform: kept in the form and in the address.
import { type MagicSquare, magicSquare, type Transform, transforms, type Variant, variants } from "magic-square-wasm";
import { attempt, byId, typedNumber } from "./dom.js";

const DEFAULTS = { order: "5", variant: "default", transform: "none" };
const FIELDS = ["order", "variant", "transform"] as const;

const field = (name: (typeof FIELDS)[number]): HTMLInputElement => byId(name);

function chosenSquare(): MagicSquare | undefined {
  const order = typedNumber(field("order").value);
  const variant = field("variant").value === DEFAULTS.variant ? undefined : (field("variant").value as Variant);
  const transform = field("transform").value as Transform;
  // Each field is tried apart, so that its message stands beside it.
  const plain = attempt("order", () => magicSquare(order));
  const varied = attempt("variant", () => magicSquare(plain ? order : 1, { variant }));
  const turned = attempt("transform", () => magicSquare(1, { transform }));
  return plain && varied && turned && magicSquare(order, { variant, transform });
}

/** Calls back now and after each change; without a square while a value is bad. */
export function watchSettings(onChange: (square: MagicSquare | undefined) => void): void {
  const address = new URLSearchParams(location.search);
  const choices = { order: [], variant: [DEFAULTS.variant, ...variants], transform: transforms };
  for (const name of FIELDS) {
    const value = address.get(name) ?? DEFAULTS[name];
    if (name !== "order")
      field(name).append(...Array.from(new Set([...choices[name], value]), (text) => new Option(text, text)));
    field(name).value = value;
  }
  const form = byId("settings");
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    history.replaceState(null, "", `?${new URLSearchParams(FIELDS.map((name) => [name, field(name).value]))}`);
    onChange(chosenSquare());
  });
  onChange(chosenSquare());
}
