// Seeded random jobs for the sweep: any order, variant, transform, format and shape of region.
import { type Format, type MagicSquare, magicSquare, transforms, type Variant } from "magic-square-wasm";

export interface Case {
  readonly square: MagicSquare;
  readonly region: { readonly rows: [number, number]; readonly columns: [number, number] };
  readonly format: Format;
  readonly height: number;
  readonly width: number;
}

export interface Bounds {
  readonly maxCells: number;
  /** Without it, regions far into the largest orders are drawn too. */
  readonly maxOrder?: number;
  readonly isWhole?: boolean;
  readonly formats?: Format[];
}

export const TEXT_FORMATS: Format[] = ["csv", "tsv", "space", "aligned", "json"];

export function* cases(seed: number, count: number, bounds: Bounds): Generator<Case> {
  let state = seed;
  const random = (): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const logBetween = (least: number, most: number): number => Math.round(least * (most / least) ** random());
  const span = (length: number, order: number): [number, number] => {
    const start = Math.floor(random() * (order - length + 1));
    return [start, start + length];
  };

  const { maxCells, maxOrder, isWhole, formats = TEXT_FORMATS } = bounds;
  const shapes = isWhole ? ["small", "wide", "wide"] : ["small", "wide", "wide", "narrow", "column", "far"];
  for (let index = 0; index < count; index++) {
    const shape = shapes[index % shapes.length];
    const largest = Math.min(maxOrder ?? 30_000, 30_000);
    let order = logBetween(
      shape === "small" ? 3 : shape === "wide" ? 1001 : 10_001,
      shape === "small" ? 1000 : largest,
    );
    if (shape === "far" && !maxOrder) order = logBetween(30_000, 94_906_265);
    const variants: Variant[] = order % 2 ? ["luoshu", "classic"] : ["classic"];
    if (order > 3 && order % 4 !== 2) variants.push("pandiagonal");

    const narrowed = { narrow: logBetween(100, 300), column: 1, far: logBetween(100, 10_000) }[shape as string];
    const width = Math.min(narrowed ?? order, maxCells);
    const height = Math.min(order, Math.floor(maxCells / width));
    const square = magicSquare(order, { variant: pick(variants), transform: pick(transforms) });
    yield {
      square,
      region: { rows: span(height, order), columns: span(width, order) },
      format: pick(formats),
      height,
      width,
    };
  }
}
