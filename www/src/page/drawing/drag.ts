// Dragging on a canvas with a mouse or a finger. A finger that grabs nothing scrolls the page.

import type { Point } from "./camera.js";

/** Given where a press is, a function that follows the pointer from there, if anything is grabbed. */
export type Grab = (point: Point) => ((to: Point) => void) | undefined;

export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { x, y } = element.getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}

/** Returns a function that tells whether a drag is going on. */
export function listenForDrags(canvas: HTMLCanvasElement, grab: Grab): () => boolean {
  let follow: ReturnType<Grab>;
  canvas.addEventListener("pointerdown", (event) => {
    follow = event.isPrimary && event.button === 0 ? grab(pointIn(canvas, event)) : undefined;
    if (follow) canvas.setPointerCapture(event.pointerId);
    follow?.(pointIn(canvas, event));
  });
  canvas.addEventListener(
    "pointermove",
    (event) => event.isPrimary && follow?.(pointIn(canvas, event)),
  );
  canvas.addEventListener("lostpointercapture", () => {
    follow = undefined;
  });
  canvas.addEventListener("touchstart", (event) => follow && event.preventDefault(), {
    passive: false,
  });
  return () => follow !== undefined;
}
