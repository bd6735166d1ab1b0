// The heatmap: how many risks each cell has over the whole run.

import type { Cell } from "../../../engine/wasm.js";
import { digits } from "../../../wording.js";
import { centerOf, type Grid, smallerCellSide, visibleOf } from "../../drawing/axis.js";
import { contains } from "../../drawing/camera.js";
import type { Labels } from "../../drawing/labels.js";
import { boxSample, type LegendItem } from "../../drawing/legend.js";
import type { Palette } from "../../drawing/palette.js";
import { grown, type Surface } from "../../drawing/surface.js";
import { memoized } from "../../lib/memo.js";
import type { Floor } from "./floor.js";
import { words } from "./words.js";

const LEVELS = 5;
export const SMALLEST_NUMBERED_CELL = 24;

export interface Heat {
  /** The most risks that each shade stands for, ascending. */
  limits: number[];
  /** The first of the cells with the most risks. */
  hottest: Cell | undefined;
  risksAt(r: number, c: number): number;
  /** One pixel to a cell, from row and column 0. */
  image(palette: Palette): HTMLCanvasElement;
}

export function readHeat({ survey, run }: Floor): Heat {
  const risks = survey.heat();
  const width = run.farCorner().c + 1;
  const most = risks.reduce((a, b) => Math.max(a, b), 0);
  const hottest = risks.indexOf(most);
  // Evenly spaced as logarithms, because a few cells often have most of the risks.
  const limitOf = (level: number): number =>
    Math.max(level + 1, Math.round(most ** ((level + 1) / LEVELS)));
  const limits = Array.from({ length: Math.min(LEVELS, most) }, (_, level) => limitOf(level));

  function paint(palette: Palette): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement("canvas"), {
      width,
      height: risks.length / width,
    });
    const image = new ImageData(canvas.width, canvas.height);
    const colors = limits.map((_, level) => channelsOf(shadeOf(palette, limits, level)));
    risks.forEach((count, cell) => {
      if (count > 0) image.data.set(colors[levelOf(limits, count)] ?? [], cell * 4);
    });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }
  return {
    limits,
    hottest: most > 0 ? { r: Math.floor(hottest / width), c: hottest % width } : undefined,
    risksAt: (r, c) => (c < width ? (risks[r * width + c] ?? 0) : 0),
    image: memoized(paint, 1),
  };
}

function levelOf(limits: number[], count: number): number {
  return limits.findIndex((limit) => count <= limit);
}

/** With fewer levels than shades, the middle shades are used. */
function shadeOf({ heat }: Palette, limits: number[], level: number): string {
  return heat[level + Math.floor((LEVELS - limits.length) / 2)] as string;
}

function channelsOf(hex: string): number[] {
  return [...[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)), 255];
}

export function heatLegend({ limits }: Heat, palette: Palette, hidden: boolean): LegendItem[] {
  if (hidden) return [{ label: words().legend.hiddenHeat }];
  const shades = limits.map((high, level) => {
    const low = (limits[level - 1] ?? 0) + 1;
    const label = low === high ? digits(low) : `≤${digits(high)}`;
    return { label, sample: boxSample({ fill: shadeOf(palette, limits, level) }) };
  });
  return [{ label: words().legend.heat }, ...(shades.length > 0 ? shades : [{ label: "0" }])];
}

export function drawHeat(surface: Surface, labels: Labels, grid: Grid, heat: Heat): void {
  const { context, palette } = surface;
  const { top, bottom, left, right } = visibleOf(grid);
  const [x, y] = [grid.columns.at(left), grid.rows.at(top)];
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  const cellSize = smallerCellSide(grid);
  // Smoothing blurs large cells, but without it cells smaller than a pixel would be dropped.
  context.imageSmoothingEnabled = cellSize < 1;
  context.drawImage(
    heat.image(palette),
    left,
    top,
    columns,
    rows,
    x,
    y,
    columns * grid.columns.cellSize,
    rows * grid.rows.cellSize,
  );
  if (cellSize < SMALLEST_NUMBERED_CELL) return;
  for (let r = top; r <= bottom; r++) {
    for (let c = left; c <= right; c++) {
      const count = heat.risksAt(r, c);
      if (
        count === 0 ||
        (grid.minimap && contains(grown(grid.minimap, 16), centerOf(grid, { r, c })))
      )
        continue;
      const [red = 0, green = 0] = channelsOf(
        shadeOf(palette, heat.limits, levelOf(heat.limits, count)),
      );
      const color = red + 2 * green > 400 ? "#000" : "#fff";
      const [text, center] = [String(count), centerOf(grid, { r, c })];
      const style = {
        color,
        bold: true,
        size: Math.min(15, cellSize / Math.max(2.6, text.length * 0.68)),
      };
      surface.text(text, center, style);
      labels.reserve(surface.textBox(text, center, style));
    }
  }
}
