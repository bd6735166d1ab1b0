// Small facts about directions and rectangles that drawing and wording share.

import type { Direction, Query, Range } from "../../../engine/wasm.js";
import { digits } from "../../../wording.js";

export const OPPOSITE: Record<Direction, Direction> = {
  left: "right",
  right: "left",
  up: "down",
  down: "up",
};

/** Whether a move makes its row or column smaller or larger. */
export const SIGN: Record<Direction, number> = { left: -1, right: 1, up: -1, down: 1 };

/** The edge of a range on each side. */
export const EDGE: Record<Direction, keyof Range> = {
  left: "left",
  right: "right",
  up: "top",
  down: "bottom",
};

/** In the order of the judge's commands. */
export const ARROWS: Record<Direction, string> = { left: "←", right: "→", up: "↑", down: "↓" };

export function commandOf({ direction }: Query): number {
  return Object.keys(ARROWS).indexOf(direction);
}

export function isVertical(direction: Direction): boolean {
  return direction === "up" || direction === "down";
}

export function moveName({ direction, distance }: Query): string {
  return `${ARROWS[direction]} ${digits(distance)}`;
}

export function queryName(index: number, query: Query): string {
  return `${digits(index + 1)}\u2002${moveName(query)}`;
}
