// Which part of a square the canvas shows. Places on the canvas are in CSS pixels.
import type { Position } from "magic-square-wasm";

const MAX_SCALE = 220;

export class Camera {
  width = 1;
  height = 1;
  order = 1;
  /** Pixels per cell. */
  scale = 1;
  /** The point of the square, in cells, at the middle of the canvas. */
  #x = 0;
  #y = 0;
  #isFitted = true;

  get left(): number {
    return this.#x - this.width / 2 / this.scale;
  }

  get top(): number {
    return this.#y - this.height / 2 / this.scale;
  }

  get #fittingScale(): number {
    return Math.min(this.width, this.height) / this.order;
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
    if (this.#isFitted) this.fit();
  }

  fit(): void {
    this.lookAt(this.order / 2, this.order / 2, this.#fittingScale);
    this.#isFitted = true;
  }

  lookAt(x: number, y: number, scale: number): void {
    const within = (place: number): number => Math.min(Math.max(place, 0), this.order * (1 - 1e-12));
    [this.#x, this.#y, this.scale] = [within(x), within(y), this.#allowed(scale)];
    this.#isFitted = false;
  }

  #allowed(scale: number): number {
    return Math.max(Math.min(scale, MAX_SCALE), this.#fittingScale);
  }

  pan(right: number, down: number): void {
    this.lookAt(this.#x + right / this.scale, this.#y + down / this.scale, this.scale);
  }

  /** Keeps the point under (x, y) where it is. */
  zoom(factor: number, x = this.width / 2, y = this.height / 2): void {
    const scale = this.#allowed(this.scale * factor);
    const shift = 1 / this.scale - 1 / scale;
    this.lookAt(this.#x + (x - this.width / 2) * shift, this.#y + (y - this.height / 2) * shift, scale);
  }

  cellAt(x = this.width / 2, y = this.height / 2): Position | undefined {
    const [row, column] = [Math.floor(this.top + y / this.scale), Math.floor(this.left + x / this.scale)];
    return Math.min(row, column) >= 0 && Math.max(row, column) < this.order ? { row, column } : undefined;
  }
}
