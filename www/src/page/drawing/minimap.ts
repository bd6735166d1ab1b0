// The whole grid in a corner, with a frame round the part that is in view.

import { atLeast, boxOf, evenAxis, type Grid, visibleOf, wholeOf } from "./axis.js";
import type { Box } from "./camera.js";
import { grown, type Surface } from "./surface.js";

const INSET = 10;

/** Where the minimap goes, if much of the grid is out of view. */
export function minimapBox({ area, rows, columns }: Grid): Box | undefined {
  const width = columns.at(columns.cells.high + 1) - columns.at(columns.cells.low);
  const height = rows.at(rows.cells.high + 1) - rows.at(rows.cells.low);
  if (width < area.width * 1.5 && height < area.height * 1.5) return undefined;
  const scale = Math.min(110, area.width / 4) / Math.max(width, height);
  const size = { width: Math.max(14, width * scale), height: Math.max(14, height * scale) };
  return {
    x: area.x + area.width - size.width - INSET,
    y: area.y + area.height - size.height - INSET,
    ...size,
  };
}

export function drawMinimap(
  surface: Surface,
  grid: Grid,
  drawContent: (small: Grid) => void,
): void {
  const area = grid.minimap;
  if (!area) return;
  const { palette } = surface;
  const small = {
    area,
    rows: evenAxis(grid.rows.cells, area.y, area.height),
    columns: evenAxis(grid.columns.cells, area.x, area.width),
  };
  surface.box(grown(area, 5), { fill: palette.surface, stroke: palette.line }, 4);
  surface.box(boxOf(small, wholeOf(grid)), { fill: palette.sunken, stroke: palette.muted });
  drawContent(small);
  surface.box(atLeast(9, boxOf(small, visibleOf(grid))), { stroke: palette.text, width: 1.5 });
}
