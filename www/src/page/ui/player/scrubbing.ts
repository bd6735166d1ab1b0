// Dragging along the timeline. A finger may only mean to scroll the page, so it moves the cursor
// once it has gone sideways, or been lifted where it was put.

const SIDEWAYS_PIXELS = 8;

/** A slider scrubs by its own value, and `undo` takes back what a scroll did to that. */
export function listenForScrubbing(
  element: HTMLElement,
  scrub: (event?: PointerEvent) => void,
  undo?: () => void,
): void {
  let undecided: PointerEvent | undefined;
  let isPressed = false;
  element.onpointerdown = (event) => {
    isPressed = true;
    undecided = event.pointerType === "touch" ? event : undefined;
    if (element instanceof HTMLInputElement) return;
    element.setPointerCapture(event.pointerId);
    if (!undecided) scrub(event);
  };
  element.onpointermove = (event) => {
    const across = Math.abs(event.clientX - (undecided?.clientX ?? 0));
    const down = Math.abs(event.clientY - (undecided?.clientY ?? 0));
    if (across > Math.max(SIDEWAYS_PIXELS, down)) undecided = undefined;
    if (isPressed && !undecided && event.buttons > 0) scrub(event);
  };
  element.onpointerup = (event) => {
    if (undecided) scrub(event);
    [isPressed, undecided] = [false, undefined];
  };
  element.onpointercancel = () => {
    [isPressed, undecided] = [false, undefined];
    undo?.();
  };
  element.oninput = () => undecided || scrub();
}
