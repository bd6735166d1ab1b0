// The range's rows and columns as two bars beside the grid, with the code's names at their ends.

import { type Box, type Extent, middle } from "../../drawing/camera.js";
import { inView, shownBox } from "../../drawing/grid.js";
import type { Spot } from "../../drawing/labels.js";
import type { Board } from "./board.js";

const BAR = { offset: 7, width: 4 };
const TEXT_OFFSET = BAR.offset + BAR.width + 3;
/** On a narrower stage the rows' names stand upright. */
const NARROWEST_LEVEL = 520;

/** The part of the stage that the bars and the names leave to the grid. */
export function roomBesideNames({ width, height }: Extent): Extent {
  return { width: width - (width < NARROWEST_LEVEL ? 18 : 50), height: height - 22 };
}

export function nameEdges(board: Board, box: Box): void {
  const { surface, grid, labels, palette } = board;
  const [shown, seen] = [shownBox(grid), inView(grid, box)];
  const [right, bottom] = [shown.x + shown.width, shown.y + shown.height];
  const style = { color: palette.accent, bold: true, mono: true };
  const paint = { fill: palette.accent };
  if (seen.height > 0) surface.box({ ...seen, x: right + BAR.offset, width: BAR.width }, paint, 2);
  if (seen.width > 0) surface.box({ ...seen, y: bottom + BAR.offset, height: BAR.width }, paint, 2);

  const upright = surface.size.width < NARROWEST_LEVEL;
  const besideRows = (y: number): Spot => ({ x: right + TEXT_OFFSET, y, side: "right", upright });
  const belowColumns = (x: number): Spot => ({ x, y: bottom + TEXT_OFFSET, side: "below" });
  /** Each name lies inside its end of the bar, or where the bar is too short, just outside its middle. */
  const name = (names: [string, string], from: number, length: number, isLevel: boolean) =>
    names.map((text, end) => {
      const half = isLevel ? 7 : surface.textWidth(text, style) / 2;
      const outward = end === 0 ? -1 : 1;
      const fromMiddle = Math.max(length / 2 - half, half + 2);
      return { text, at: from + length / 2 + outward * fromMiddle, edge: from + end * length };
    });
  for (const { text, at, edge } of name(["top", "bottom"], box.y, box.height, !upright)) {
    if (Math.abs(edge - middle(shown).y) <= shown.height / 2 + 4)
      labels.place([text], style, [besideRows(at)]);
  }
  for (const { text, at, edge } of name(["left", "right"], box.x, box.width, false)) {
    if (Math.abs(edge - middle(shown).x) <= shown.width / 2 + 4)
      labels.place([text], style, [belowColumns(at)]);
  }
}
