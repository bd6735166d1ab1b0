// The points: named boxes where cells are large, and specks where they are not.

import { centerOf, holds, smallerCellSide, visibleOf } from "../../drawing/axis.js";
import type { Point } from "../../drawing/camera.js";
import { around, type Labels } from "../../drawing/labels.js";
import { square } from "../../drawing/surface.js";
import { writeCell } from "../cell.js";
import type { Picture } from "./picture.js";

const SMALLEST_NAMED_CELL = 26;
const MOST_NAMED_SPECKS = 20;

/** Returns a function that writes the names which go on top of everything else. */
export function drawPoints(picture: Picture, labels: Labels): () => void {
  const { surface, grid, floor, step, share } = picture;
  const { palette } = surface;
  const cellSize = smallerCellSide(grid);
  if (cellSize < SMALLEST_NAMED_CELL) {
    drawSpecks(picture, Math.max(1, cellSize * 0.28));
    return () => nameSpecks(picture, labels);
  }
  const visible = visibleOf(grid);
  const { robots } = floor.frame(share < 0.5 ? step - 1 : step);
  const taken = new Set(robots.map(writeCell));
  const drawn = new Set<string>();
  const covered: [name: string, center: Point][] = [];
  const style = { color: palette.muted, bold: true, size: Math.min(13, cellSize * 0.36) };
  for (const [index, point] of floor.points.entries()) {
    if (!holds(visible, point) || drawn.has(writeCell(point))) continue;
    drawn.add(writeCell(point));
    const [name, center] = [`P${index + 1}`, centerOf(grid, point)];
    if (taken.has(writeCell(point))) {
      covered.push([name, center]);
      continue;
    }
    const width = surface.textWidth(name, style) + style.size * 0.8;
    const box = { ...square(center, style.size * 0.9), x: center.x - width / 2, width };
    surface.box(box, { fill: palette.surface, stroke: palette.muted, width: 1.5 }, 4);
    surface.text(name, center, style);
    labels.reserve(surface.textBox(name, center, style));
  }
  return () => {
    const small = { ...style, size: Math.min(11, style.size), halo: palette.surface };
    const inset = cellSize / 2 - Math.max(0, cellSize - 40) * 0.22;
    for (const [name, { x, y }] of covered) {
      const corners = [-1, 1].flatMap((down) =>
        [-1, 1].map((right) => ({ x: x + right * (inset - 1), y: y + down * (inset - 3) })),
      );
      labels.place([name], small, [
        ...corners,
        ...around(square({ x, y }, cellSize * 0.3), grid.area),
      ]);
    }
  };
}

function drawSpecks({ surface, grid, floor }: Picture, radius: number): void {
  const visible = visibleOf(grid);
  const trace = (path: CanvasPath): void => {
    for (const point of floor.points) {
      if (!holds(visible, point)) continue;
      const { x, y } = centerOf(grid, point);
      path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    }
  };
  surface.shape(trace, { fill: surface.palette.muted, alpha: 0.45 });
}

function nameSpecks({ surface, grid, floor }: Picture, labels: Labels): void {
  if (floor.points.length > MOST_NAMED_SPECKS) return;
  const style = {
    color: surface.palette.muted,
    bold: true,
    size: 11,
    halo: surface.palette.surface,
  };
  for (const [index, point] of floor.points.entries()) {
    const spots = around(square(centerOf(grid, point), 4), grid.area);
    if (holds(visibleOf(grid), point)) labels.place([`P${index + 1}`], style, spots);
  }
}
