// One row of the grid at one step after another, with a strand for each ball's way down.

import type { BallRun, Cell, Query } from "../../engine/wasm.js";
import { boxOf, centerOf, evenAxis, type Grid, wholeOf, widthOf } from "../../page/drawing/axis.js";
import type { Point } from "../../page/drawing/camera.js";
import { drawLines } from "../../page/drawing/grid.js";
import type { Surface } from "../../page/drawing/surface.js";
import { drawTarget, paints } from "../../page/problems/ball/board.js";
import { moveName } from "../../page/problems/ball/geometry.js";

const MARGIN = { left: 44, right: 4, top: 22, bottom: 6 };
const LARGEST_CELL = 58;

/** Draws steps 0 to `lastStep` of a grid of one row, and gives the last. */
export function drawStrands(surface: Surface, run: BallRun, lastStep: number): Grid {
  const { palette, size } = surface;
  const rows = Array.from({ length: lastStep + 1 }, (_, step) =>
    rowAt(surface, run, step, lastStep),
  );
  for (const [step, row] of rows.entries()) {
    const next = rows[step + 1];
    drawRow(surface, run, row, step, next);
    if (!next) continue;
    const y = (row.area.y + row.area.height + next.area.y) / 2;
    const at = { x: Math.max(row.area.x - 24, 20), y };
    surface.text(moveName(run.query(step) as Query), at, {
      color: palette.text,
      bold: true,
      size: size.width < 480 ? 13 : 15,
    });
  }
  const [first, last] = [rows[0], rows.at(-1)] as [Grid, Grid];
  for (let c = 0; c <= run.grid().right; c++)
    surface.text(String(c), { x: centerOf(first, { r: 0, c }).x, y: 11 }, { color: palette.muted });
  return last;
}

function rowAt({ size }: Surface, run: BallRun, step: number, lastStep: number): Grid {
  const cells = widthOf(run.grid());
  const room = size.width - MARGIN.left - MARGIN.right;
  const height = size.height - MARGIN.top - MARGIN.bottom;
  const cell = Math.min(LARGEST_CELL, room / cells, height / (lastStep * 1.9 + 1));
  const x = MARGIN.left + (room - cell * cells) / 2;
  const y = MARGIN.top + (step * (height - cell)) / lastStep;
  return {
    area: { x, y, width: cell * cells, height: cell },
    rows: evenAxis({ low: 0, high: 0 }, y, cell),
    columns: evenAxis({ low: 0, high: cells - 1 }, x, cell * cells),
  };
}

function drawRow(
  surface: Surface,
  run: BallRun,
  row: Grid,
  step: number,
  next: Grid | undefined,
): void {
  const { palette } = surface;
  const queries = run.lastStep(true);
  const range = run.backwardFrame(queries - step)?.range;
  const cell = row.rows.cellSize;
  drawLines(surface, row);
  if (range) surface.box(boxOf(row, range), paints(palette).rangeFill);
  surface.box(boxOf(row, wholeOf(row)), { stroke: palette.text, width: 2 });
  if (step === queries) drawTarget(surface, centerOf(row, run.target()), cell * 0.44);
  for (const { cell: at, next: to, balls, wins } of run.piles(step)) {
    const color = wins ? palette.accent : palette.muted;
    const center = centerOf(row, at);
    if (next) drawStrand(surface, { ...center, y: center.y + cell / 2 + 2 }, topOf(next, to), wins);
    surface.circle(center, cell * 0.34, {
      fill: wins ? color : palette.surface,
      stroke: color,
      width: 1.5,
    });
    const name = balls > 1 ? `×${balls}` : String(run.origins(at.r, at.c, step)?.left);
    surface.text(name, center, {
      color: wins ? palette["on-accent"] : color,
      bold: true,
      size: Math.min(15, cell * 0.38),
    });
  }
}

function topOf(row: Grid, cell: Cell): Point {
  return { x: centerOf(row, cell).x, y: row.area.y - 2 };
}

function drawStrand(surface: Surface, from: Point, to: Point, wins: boolean): void {
  const { accent, muted } = surface.palette;
  const y = (from.y + to.y) / 2;
  const trace = (path: CanvasPath): void => {
    path.moveTo(from.x, from.y);
    path.bezierCurveTo(from.x, y, to.x, y, to.x, to.y);
  };
  surface.shape(
    trace,
    wins ? { stroke: accent, width: 2.5 } : { stroke: muted, width: 1.5, alpha: 0.45 },
  );
}
