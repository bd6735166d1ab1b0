// Dragging on a canvas with a mouse or a finger. A finger that grabs nothing scrolls the page.

import type { Point } from "./camera.js";

/** Given where a press is, a function that follows the pointer from there, if anything is grabbed. */
export type Grab = (point: Point) => ((to: Point) => void) | undefined;

/** Returns a function that tells whether a drag is going on. */
export function listenForDrags(canvas: HTMLCanvasElement, grab: Grab): () => boolean {
  let follow: ReturnType<Grab>;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = canvas.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };
  canvas.addEventListener("pointerdown", (event) => {
    follow = event.isPrimary && event.button === 0 ? grab(pointOf(event)) : undefined;
    if (follow) canvas.setPointerCapture(event.pointerId);
    follow?.(pointOf(event));
  });
  canvas.addEventListener("pointermove", (event) => event.isPrimary && follow?.(pointOf(event)));
  canvas.addEventListener("lostpointercapture", () => {
    follow = undefined;
  });
  canvas.addEventListener("touchstart", (event) => follow && event.preventDefault(), {
    passive: false,
  });
  return () => follow !== undefined;
}
