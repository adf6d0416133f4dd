// Scrolls the page for a jump. That can bring something else under the finger between the halves of a double tap, so the
// second half is swallowed. Turning off all pointer events for a while would spoil drags and pinches too.

const DOUBLE_TAP_MS = 500;

let scrolledAt = Number.NEGATIVE_INFINITY;

export function scrollPageBy(pixels: number): void {
  const before = scrollY;
  scrollBy(0, pixels);
  if (scrollY !== before) scrolledAt = performance.now();
}

function swallowSecondTap(event: MouseEvent): void {
  const beginsAnotherPress = event.type === "mousedown" && event.detail === 1;
  if (beginsAnotherPress) scrolledAt = Number.NEGATIVE_INFINITY;
  const isRepeatAfterScroll = event.detail > 1 && event.timeStamp - scrolledAt < DOUBLE_TAP_MS;
  if (!isRepeatAfterScroll) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const type of ["mousedown", "click", "dblclick"] as const) {
  addEventListener(type, swallowSecondTap, { capture: true });
}
