// Draws what the camera sees. The work is bounded by the canvas, whatever the order.
import type { MagicSquare, Position } from "magic-square-wasm";
import type { Camera } from "./camera.js";
import { PIXELS, shadeOf, stepOf } from "./palette.js";

/** Zoomed out, one cell is sampled for this many pixels each way. */
const SAMPLE_PIXELS = 2;
const SMALLEST_FONT = 9;

const samples = document.createElement("canvas");

/** The scale at which a square's numbers are written in a font of this size. */
export function scaleForFont(size: number, order: number): number {
  return size * Math.max(0.62 * String(order * order).length + 0.6, 2.6);
}

/** The first sample on screen along one side, and how many there are. */
function visible(start: number, cells: number, step: number, order: number): [first: number, count: number] {
  const first = Math.floor(Math.max(start, 0) / step);
  return [first, Math.max(Math.ceil(Math.min(start + cells, order) / step) - first, 1)];
}

/** Fixed noise from 0 to 1. Sampling on a strict lattice would draw patterns that the square does not have. */
function jitter(a: number, b: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

export function paint(canvas: HTMLCanvasElement, camera: Camera, square: MagicSquare, marked?: Position): void {
  const { order } = square;
  const { left, top, scale, width, height } = camera;
  const step = Math.max(SAMPLE_PIXELS / scale, 1);
  const [firstColumn, columns] = visible(left, width / scale, step, order);
  const [firstRow, rows] = visible(top, height / scale, step, order);

  const spread = order % 4 ? 0 : Math.min(step, 4); // only multiples of 4 have a fine texture, four cells wide
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = firstRow, at = 0; y < firstRow + rows; y++) {
    for (let x = firstColumn; x < firstColumn + columns; x++) {
      const row = Math.min(Math.floor(y * step + jitter(x, y) * spread), order - 1);
      const column = Math.min(Math.floor(x * step + jitter(y, x) * spread), order - 1);
      pixels[at++] = PIXELS[stepOf(square.at(row, column), order)] as number;
    }
  }
  Object.assign(samples, { width: columns, height: rows }).getContext("2d")?.putImageData(image, 0, 0);

  Object.assign(canvas, { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.imageSmoothingEnabled = false;
  const x = (column: number): number => (column - left) * scale;
  const y = (row: number): number => (row - top) * scale;
  context.drawImage(samples, x(firstColumn * step), y(firstRow * step), columns * step * scale, rows * step * scale);

  const fontSize = scale / scaleForFont(1, order);
  if (fontSize >= SMALLEST_FONT) {
    Object.assign(context, {
      font: `${fontSize}px ui-monospace, monospace`,
      textAlign: "center",
      textBaseline: "middle",
    });
    context.strokeStyle = "#80808066";
    for (let row = firstRow; row < firstRow + rows; row++) {
      for (let column = firstColumn; column < firstColumn + columns; column++) {
        const value = square.at(row, column);
        context.fillStyle = shadeOf(value, order).ink;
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
