// The gaps of folded axes. A gap's size is written inside it, with its unit, so that it cannot be
// mistaken for a coordinate.

import { digits } from "../../../wording.js";
import { boxOf, type Grid, wholeOf } from "../../drawing/axis.js";
import { type Box, middle } from "../../drawing/camera.js";
import { inView } from "../../drawing/grid.js";
import type { Labels, Spot } from "../../drawing/labels.js";
import type { Palette } from "../../drawing/palette.js";
import type { Surface } from "../../drawing/surface.js";
import { words } from "./words.js";

/** Where along a gap its label is tried, if the gap's end is taken. */
const SHARES = [0.5, 0.8, 0.2, 0.65, 0.35, 0.9, 0.1];

interface Gap {
  box: Box;
  cells: number;
}

function gapsOf(grid: Grid, axis: "rows" | "columns"): Gap[] {
  return grid[axis].gaps.map(({ low, high }) => {
    const bounds = axis === "rows" ? { top: low, bottom: high } : { left: low, right: high };
    return {
      box: inView(grid, boxOf(grid, { ...wholeOf(grid), ...bounds })),
      cells: high - low + 1,
    };
  });
}

export function shadeGaps(surface: Surface, grid: Grid): void {
  for (const { box } of [...gapsOf(grid, "rows"), ...gapsOf(grid, "columns")]) {
    surface.box(box, { fill: surface.palette.sunken });
  }
}

export function labelGaps(labels: Labels, grid: Grid, palette: Palette): void {
  const { rowUnit, columnUnit, amount } = words();
  const write = ({ box, cells }: Gap, unit: string, offered: Spot[]): void => {
    const style = { color: palette.muted, size: 11 };
    const level = offered.map((spot) => ({ ...spot, inside: box }));
    const upright = level.map((spot) => ({ ...spot, upright: true }));
    const forms: [string[], Spot[]][] = [
      [[amount(cells, unit)], level],
      [[digits(cells), unit], level],
      [[amount(cells, unit)], upright],
    ];
    forms.some(([lines, spots]) => labels.place(lines, style, spots));
  };
  for (const gap of gapsOf(grid, "columns")) {
    const { y, height } = gap.box;
    const { x } = middle(gap.box);
    const along = SHARES.map((share) => ({ x, y: y + height * share }));
    write(gap, columnUnit, [{ x, y: y + height - 6, side: "above" }, ...along]);
  }
  for (const gap of gapsOf(grid, "rows")) {
    const { x, width } = gap.box;
    const { y } = middle(gap.box);
    const along = SHARES.map((share) => ({ x: x + width * share, y }));
    write(gap, rowUnit, [{ x: x + 7, y, side: "right" }, ...along]);
  }
}
