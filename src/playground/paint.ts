// Draws a view of a square. The work is bounded by the canvas, whatever the order.
import type { Position } from "magic-square-wasm";
import type { View } from "./camera.js";
import type { Cells } from "./cells.js";
import { PIXELS, shadeOf, stepOf } from "./palette.js";

/** Zoomed out, one cell is sampled for this many pixels each way. */
const SAMPLE_PIXELS = 3;
export const SMALLEST_FONT = 9;

const samples = document.createElement("canvas");

/** The scale at which a square's numbers are written in a font of this size. */
export function scaleForFont(size: number, { start, last }: Cells): number {
  return size * Math.max(0.62 * Math.max(String(start).length, String(last).length) + 0.6, 2.6);
}

interface Samples {
  /** The number of the first sample that is on screen. */
  readonly first: number;
  /** The row or column that each sample shows. */
  readonly indexes: number[];
}

/**
 * Chooses the samples along one side, one for every `step` cells.
 * Even orders have a texture that repeats every four cells. Neighbouring samples keep neighbouring places in it,
 * since evenly spaced ones would hide it or draw a false one.
 */
function sampled(start: number, cells: number, step: number, order: number): Samples {
  const first = Math.floor(Math.max(start, 0) / step);
  const length = Math.max(Math.ceil(Math.min(start + cells, order) / step) - first, 1);
  const indexOf = (sample: number): number => {
    const index = Math.floor((sample * step) / 4) * 4 + (sample % 4);
    return index < order ? index : Math.max(index - 4 * Math.ceil((index - order + 1) / 4), 0);
  };
  return { first, indexes: Array.from({ length }, (_, at) => indexOf(first + at)) };
}

export function paint(canvas: HTMLCanvasElement, view: View, cells: Cells, marked?: Position): void {
  const { left, top, scale, width, height } = view;
  const step = Math.max(SAMPLE_PIXELS / scale, 1);
  const { first: firstColumn, indexes: columns } = sampled(left, width / scale, step, cells.order);
  const { first: firstRow, indexes: rows } = sampled(top, height / scale, step, cells.order);

  const image = new ImageData(columns.length, rows.length);
  const pixels = new Uint32Array(image.data.buffer);
  let at = 0;
  for (const row of rows) {
    for (const column of columns) pixels[at++] = PIXELS[stepOf(cells.at(row, column), cells)] as number;
  }
  Object.assign(samples, { width: image.width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);

  Object.assign(canvas, { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.imageSmoothingEnabled = false;
  const x = (column: number): number => (column - left) * scale;
  const y = (row: number): number => (row - top) * scale;
  const dot = step * scale;
  context.drawImage(samples, x(firstColumn * step), y(firstRow * step), image.width * dot, image.height * dot);

  const fontSize = scale / scaleForFont(1, cells);
  if (fontSize >= SMALLEST_FONT) {
    const font = `${fontSize}px ui-monospace, monospace`;
    Object.assign(context, { font, textAlign: "center", textBaseline: "middle", strokeStyle: "#80808066" });
    for (const row of rows) {
      for (const column of columns) {
        const value = cells.at(row, column);
        context.fillStyle = shadeOf(value, cells).ink;
        context.fillText(String(value), x(column + 0.5), y(row + 0.5));
        context.strokeRect(x(column), y(row), scale, scale);
      }
    }
  }
  if (marked) {
    const size = Math.max(scale, 8);
    Object.assign(context, { strokeStyle: "#e8491d", lineWidth: 3 });
    context.strokeRect(x(marked.column + 0.5) - size / 2, y(marked.row + 0.5) - size / 2, size, size);
  }
}
