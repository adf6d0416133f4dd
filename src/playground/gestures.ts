// Mouse, touch and keyboard, as movements of the camera.
import type { Camera } from "./camera.js";

export const ZOOM_STEP = 2;
const PAN_PIXELS = 80;

interface Point {
  readonly x: number;
  readonly y: number;
}

const KEYS: Record<string, (camera: Camera) => void> = {
  ArrowLeft: (camera) => camera.pan(-PAN_PIXELS, 0),
  ArrowRight: (camera) => camera.pan(PAN_PIXELS, 0),
  ArrowUp: (camera) => camera.pan(0, -PAN_PIXELS),
  ArrowDown: (camera) => camera.pan(0, PAN_PIXELS),
  "+": (camera) => camera.zoom(ZOOM_STEP),
  "=": (camera) => camera.zoom(ZOOM_STEP),
  "-": (camera) => camera.zoom(1 / ZOOM_STEP),
  "0": (camera) => camera.fit(),
};

/** Calls `onPoint` after every gesture, with the place pointed at; the keyboard points at the middle. */
export function followGestures(canvas: HTMLCanvasElement, camera: Camera, onPoint: (point?: Point) => void): void {
  const pressed = new Map<number, Point>();
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y) || 1;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    onPoint(pointOf(event));
  });
  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), pointOf(event)];
    if (before) {
      pressed.set(event.pointerId, now);
      const other = [...pressed.values()].find((point) => point !== now);
      camera.pan((before.x - now.x) / pressed.size, (before.y - now.y) / pressed.size);
      if (other)
        camera.zoom(distance(now, other) / distance(before, other), (now.x + other.x) / 2, (now.y + other.y) / 2);
    }
    onPoint(now);
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoom(2 ** (-event.deltaY / (event.deltaMode ? 4 : 150)), event.offsetX, event.offsetY);
      onPoint(pointOf(event));
    },
    { passive: false },
  );
  canvas.addEventListener("keydown", (event) => {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(camera);
    onPoint();
  });
}
