// Balls themselves: every pile on a small grid, and the one ball that the user chose.

import type { Cell, Pile } from "../../../engine/wasm.js";
import { centerOf, rangeOf } from "../../drawing/axis.js";
import { middle } from "../../drawing/camera.js";
import { around } from "../../drawing/labels.js";
import { square } from "../../drawing/surface.js";
import { clamp, mix } from "../../lib/math.js";
import type { Board } from "./board.js";
import { words } from "./words.js";

export const SMALLEST_PILED_CELL = 7;
const SMALLEST_NUMBERED_RADIUS = 6;

/** Draws the piles `share` of the way to their next cells. Winners are solid, the rest hollow. */
export function drawPiles(board: Board, piles: Pile[], share: number, hidden: boolean): void {
  const { surface, grid, palette, cellSize } = board;
  for (const { cell, next, balls, wins } of piles) {
    const center = centerOf(grid, { r: mix(cell.r, next.r, share), c: mix(cell.c, next.c, share) });
    const radius = cellSize * Math.min(0.36, 0.17 + 0.07 * Math.log2(balls));
    const isWinner = wins && !hidden;
    surface.circle(
      center,
      radius,
      isWinner
        ? { fill: palette.accent }
        : { fill: palette.surface, stroke: palette.muted, width: 1.5 },
    );
    if (balls > 1 && radius >= SMALLEST_NUMBERED_RADIUS) {
      const color = isWinner ? palette["on-accent"] : palette.text;
      surface.text(String(balls), center, {
        color,
        bold: true,
        size: clamp(radius * (balls > 99 ? 0.9 : 1.1), 8, 20),
      });
    }
  }
}

export function drawChosenBall(
  board: Board,
  start: Cell,
  from: Cell,
  to: Cell,
  share: number,
): void {
  const { surface, grid, labels, palette, cellSize } = board;
  const radius = Math.max(7, cellSize * 0.39);
  const center = middle(board.gliding(rangeOf(from), rangeOf(to), share));
  surface.box(board.box(rangeOf(start)), { stroke: palette.marker, width: 2, dash: [4, 3] });
  surface.line([centerOf(grid, from), center], { stroke: palette.marker, width: 3, alpha: 0.6 });
  surface.circle(center, radius, { fill: palette.marker, alpha: 0.3 });
  surface.circle(center, radius, { stroke: palette.marker, width: 3 });
  labels.reserve(square(center, radius));
  const style = { ...board.textStyle(palette.marker), halo: palette.surface };
  labels.place([words().yourBall], style, around(square(center, radius), grid.area).reverse());
}
