// The floor, from the bottom layer up.

import type { Cell, Collision } from "../../../engine/wasm.js";
import {
  atLeast,
  boxOf,
  centerOf,
  holds,
  rangeOf,
  smallerCellSide,
  visibleOf,
  wholeOf,
} from "../../drawing/axis.js";
import type { Box, Point } from "../../drawing/camera.js";
import { drawLines, drawNumbers } from "../../drawing/grid.js";
import { around, Labels } from "../../drawing/labels.js";
import { boxSample, drawLegend, type LegendItem } from "../../drawing/legend.js";
import { drawMinimap } from "../../drawing/minimap.js";
import { grown, type Surface } from "../../drawing/surface.js";
import { drawHeat, type Heat, heatLegend } from "./heat.js";
import type { Picture } from "./picture.js";
import { drawPoints } from "./points.js";
import { areNumbersReadable, drawRobots } from "./robots.js";
import { drawRoutes, routeLegend } from "./routes.js";
import { words } from "./words.js";

const SMALLEST_RISK = 13;
const SMALLEST_BADGED_CELL = 24;
/** With more risks than this in view, their labels would hide the floor. */
const MOST_LABELLED_RISKS = 12;
const NO_RISK_DASH = [5, 3];

export function drawFloor(picture: Picture, heat: Heat | undefined): void {
  const { surface, grid, floor, options, step, hidden } = picture;
  const { palette } = surface;
  const labels = new Labels(surface);
  const marked = (cell: number | undefined) =>
    cell === undefined ? [] : [{ cell, style: { color: palette.accent, bold: true } }];
  drawLegend(surface, labels, heat ? heatLegend(heat, palette, hidden) : legend(picture));
  if (grid.minimap) labels.reserve(grown(grid.minimap, 6));
  drawNumbers(surface, labels, grid, {
    rows: marked(options.cell?.r),
    columns: marked(options.cell?.c),
  });

  surface.clipped(grown(grid.area, 9), () => {
    surface.clipped(grown(grid.area, 1), () => {
      drawLines(surface, grid);
      surface.box(boxOf(grid, wholeOf(grid)), { stroke: palette.line, width: 2 });
      if (heat && !hidden) drawHeat(surface, grid, heat);
    });
    if (!heat) drawRoutes(picture);
    const namePoints = heat ? undefined : drawPoints(picture, labels);
    const risks = shownRisks(picture);
    drawRisks(picture, risks);
    if (options.cell)
      surface.box(cellBox(picture, options.cell), { stroke: palette.accent, width: 3 }, 3);
    drawRobots(picture, labels, heat !== undefined);
    // A swap's outline goes under a risk's badge, and its tag takes what room the risks leave.
    const tagNearMisses = heat ? undefined : drawNearMisses(picture, labels);
    labelRisks(picture, labels, risks);
    tagNearMisses?.();
    namePoints?.();
  });
  drawMinimap(surface, grid, (small) => {
    const dots = (cells: Cell[], radius: number) => (path: CanvasPath) => {
      for (const { x, y } of cells.map((cell) => centerOf(small, cell)))
        path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    };
    surface.shape(dots(floor.frame(step).robots, 1), { fill: palette.muted });
    surface.shape(dots(floor.frame(step).collisions, 2), { fill: palette.danger });
  });
}

function legend({ surface: { palette }, hidden }: Picture): LegendItem[] {
  const { risk, noRisk } = words().legend;
  return [
    {
      label: risk,
      sample: boxSample({ fill: palette.danger, alpha: 0.2 }, { stroke: palette.danger, width: 2 }),
    },
    { label: noRisk, sample: boxSample({ stroke: palette.good, width: 1.5, dash: [3, 2] }) },
    ...routeLegend(palette, hidden),
  ];
}

function cellBox({ grid }: Picture, cell: Cell): Box {
  return atLeast(SMALLEST_RISK, boxOf(grid, rangeOf(cell)));
}

/** A risk shows from when its robots are nearly there until they have moved off. */
function shownRisks({ floor, grid, step, share }: Picture): Collision[] {
  if (share > 0.25 && share < 0.75) return [];
  const visible = visibleOf(grid);
  return floor
    .frame(share < 0.5 ? step - 1 : step)
    .collisions.filter((risk) => holds(visible, risk));
}

function drawRisks(picture: Picture, risks: Collision[]): void {
  const { surface, grid } = picture;
  const trace = (path: CanvasPath): void => {
    for (const { x, y, width, height } of risks.map((risk) => cellBox(picture, risk)))
      path.rect(x, y, width, height);
  };
  surface.shape(trace, { fill: surface.palette.danger, alpha: 0.18 });
  surface.shape(trace, {
    stroke: surface.palette.danger,
    width: smallerCellSide(grid) < 20 ? 2 : 3,
  });
}

/** How many robots each risk holds, and their numbers too where the robots are too small to say. */
function labelRisks(picture: Picture, labels: Labels, risks: Collision[]): void {
  const { surface, grid } = picture;
  const { palette } = surface;
  for (const risk of risks) labels.reserve(cellBox(picture, risk));
  for (const risk of risks) {
    const box = cellBox(picture, risk);
    const count = `×${risk.robots.length}`;
    const needsNames =
      !areNumbersReadable(grid, risk.robots.length) && risks.length <= MOST_LABELLED_RISKS;
    const named = [`${count} ${words().robotList(risk.robots)}`];
    const style = { color: palette.danger, bold: true, halo: palette.surface };
    if (needsNames && labels.place(named, style, around(box, grid.area))) continue;
    if (box.width >= SMALLEST_BADGED_CELL)
      drawBadge(surface, count, { x: box.x + box.width + 1, y: box.y });
  }
}

function drawBadge(surface: Surface, text: string, center: Point): void {
  const style = { color: surface.palette["on-accent"], bold: true };
  const width = surface.textWidth(text, style) + 9;
  surface.box(
    { x: center.x - width / 2, y: center.y - 9, width, height: 18 },
    { fill: surface.palette.danger },
    9,
  );
  surface.text(text, center, style);
}

/** Outlines swaps and passings, and returns a function that tags the first of them. */
function drawNearMisses(picture: Picture, labels: Labels): (() => void) | undefined {
  const { surface, grid, floor, step, share } = picture;
  if (share < 0.75) return undefined;
  const { swaps, passings } = floor.events(step);
  const { good } = surface.palette;
  const misses = [
    ...swaps.map(({ cells }) => ({ cells, tag: words().swapTag })),
    ...passings.map(({ cell, gone }) => ({ cells: [cell], tag: words().goneTag(gone) })),
  ];
  const outlined = misses.map(({ cells, tag }) => {
    const [rows, columns] = [cells.map(({ r }) => r), cells.map(({ c }) => c)];
    const range = {
      top: Math.min(...rows),
      bottom: Math.max(...rows),
      left: Math.min(...columns),
      right: Math.max(...columns),
    };
    const box = atLeast(SMALLEST_RISK + 2, grown(boxOf(grid, range), -2));
    surface.box(box, { stroke: good, width: 2, dash: NO_RISK_DASH }, 6);
    return { box, tag };
  });
  return () => {
    const style = { color: good, bold: true, halo: surface.palette.surface };
    for (const { box, tag } of outlined.slice(0, 2))
      labels.place([tag], style, around(box, grid.area).reverse());
  };
}
