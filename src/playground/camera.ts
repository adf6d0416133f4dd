// Which part of a square the canvas shows. d3-zoom follows the mouse and fingers, and scales cells to CSS pixels.
import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Position } from "magic-square-wasm";

const MAX_SCALE = 220;

export interface View {
  readonly width: number;
  readonly height: number;
  /** Pixels to a cell. */
  readonly scale: number;
  /** The point of the square, in cells, at the canvas's corner. */
  readonly left: number;
  readonly top: number;
}

export class Camera {
  #order = 1;
  readonly #canvas: HTMLCanvasElement;
  readonly #selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>().duration(0).clickDistance(4);

  constructor(canvas: HTMLCanvasElement, onGesture: () => void) {
    this.#canvas = canvas;
    this.#zoom.on("zoom", ({ sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => sourceEvent && onGesture());
    this.#selection = select(canvas).call(this.#zoom);
  }

  get view(): View {
    const { x, y, k } = zoomTransform(this.#canvas);
    return { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight, scale: k, left: -x / k, top: -y / k };
  }

  /** The canvas's shorter side, in pixels. */
  get side(): number {
    return Math.min(this.#canvas.clientWidth, this.#canvas.clientHeight);
  }

  /** How many cells that side shows. */
  get span(): number {
    return this.side / this.view.scale;
  }

  /** Puts a cell as near the middle as the square's edges allow. */
  lookAt(order: number, { row, column }: Position, span: number): void {
    this.#order = order;
    const least = this.side / order;
    const most = Math.max(least, MAX_SCALE);
    this.#zoom.scaleExtent([least, most]).translateExtent([
      [0, 0],
      [order, order],
    ]);
    this.#selection
      .call(this.#zoom.transform, zoomIdentity.scale(Math.min(Math.max(this.side / span, least), most)))
      .call(this.#zoom.translateTo, column + 0.5, row + 0.5);
  }

  cellAt(x: number, y: number): Position | undefined {
    const { left, top, scale } = this.view;
    const row = Math.floor(top + y / scale);
    const column = Math.floor(left + x / scale);
    const isInSquare = Math.min(row, column) >= 0 && Math.max(row, column) < this.#order;
    return isInSquare ? { row, column } : undefined;
  }
}
