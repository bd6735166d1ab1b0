// Small facts about directions and rectangles that drawing and wording share.

import type { Direction, Query } from "../../../engine/wasm.js";
import { digits } from "../../../wording.js";
import type { Span } from "../../drawing/axis.js";

export const OPPOSITE: Record<Direction, Direction> = {
  left: "right",
  right: "left",
  up: "down",
  down: "up",
};

/** In the order of the judge's commands. */
export const ARROWS: Record<Direction, string> = { left: "←", right: "→", up: "↑", down: "↓" };

export function commandOf({ direction }: Query): number {
  return Object.keys(ARROWS).indexOf(direction);
}

export function isVertical(direction: Direction): boolean {
  return direction === "up" || direction === "down";
}

/** Both bounds even where they are equal, because a lone number in a table reads as a count. */
export function boundsName({ low, high }: Span): string {
  return `${digits(low)} – ${digits(high)}`;
}

export function spanName(span: Span): string {
  return span.low === span.high ? digits(span.low) : boundsName(span);
}

export function queryName(index: number, { direction, distance }: Query): string {
  return `${digits(index + 1)}\u2002${ARROWS[direction]} ${digits(distance)}`;
}
