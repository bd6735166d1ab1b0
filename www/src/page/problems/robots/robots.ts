// The robots themselves. Those that share a cell stand side by side in it, so none is hidden.

import type { Frame } from "../../../engine/wasm.js";
import { centerOf, type Grid, smallerCellSide } from "../../drawing/axis.js";
import { contains, type Point } from "../../drawing/camera.js";
import { around, type Labels } from "../../drawing/labels.js";
import { grown, square } from "../../drawing/surface.js";
import { clamp, mix } from "../../lib/math.js";
import { colorOf, type Picture } from "./picture.js";

const SMALLEST_RADIUS = 3;
const LARGEST_RADIUS = 26;
const SMALLEST_NUMBERED_RADIUS = 6;
/** Up to this many robots, one that is alone in its cell keeps its number however small the cell. */
const MOST_ALWAYS_NUMBERED = 20;
const NUMBERED_RADIUS = 8;

/** Where a robot stands and how large it is, in cells. */
interface Stand {
  r: number;
  c: number;
  radius: number;
}

interface Figure {
  id: number;
  center: Point;
  radius: number;
  /** Whether it is larger than its cell allows, so that it can keep its number. */
  isEnlarged: boolean;
  /** Below 1 while it leaves the floor. */
  presence: number;
}

/** Whether this many robots in one cell are large enough for their numbers to be read. */
export function areNumbersReadable(grid: Grid, robots: number): boolean {
  return smallerCellSide(grid) * radiusAmong(Math.ceil(Math.sqrt(robots))) >= NUMBERED_RADIUS;
}

function radiusAmong(perSide: number): number {
  return perSide === 1 ? 0.29 : 0.41 / perSide;
}

/** Over the heatmap, robots line up small at the foot of their cell, clear of its number. */
function standsAside({ robots, collisions }: Frame): Map<number, Stand> {
  const all = new Map(robots.map(({ id, r, c }) => [id, { r: r + 0.3, c, radius: 0.08 }]));
  for (const { r, c, robots: crowd } of collisions) {
    for (const [index, id] of crowd.entries()) {
      all.set(id, { r: r + 0.3, c: c + 0.8 * ((index + 0.5) / crowd.length - 0.5), radius: 0.08 });
    }
  }
  return all;
}

function stands({ robots, collisions }: Frame): Map<number, Stand> {
  const all = new Map(robots.map(({ id, r, c }) => [id, { r, c, radius: radiusAmong(1) }]));
  for (const { r, c, robots: crowd } of collisions) {
    const perRow = Math.ceil(Math.sqrt(crowd.length));
    const rows = Math.ceil(crowd.length / perRow);
    const offset = (index: number, count: number): number =>
      ((index - (count - 1) / 2) * 0.86) / perRow;
    for (const [index, id] of crowd.entries()) {
      const row = Math.floor(index / perRow);
      const inRow = Math.min(perRow, crowd.length - row * perRow);
      all.set(id, {
        r: r + offset(row, rows),
        c: c + offset(index % perRow, inRow),
        radius: radiusAmong(perRow),
      });
    }
  }
  return all;
}

function figures({ floor, grid, step, share }: Picture, place: typeof stands): Figure[] {
  const after = place(floor.frame(step));
  const before = share < 1 ? place(floor.frame(step - 1)) : after;
  const cellSize = smallerCellSide(grid);
  const inView = grown(grid.area, 30);
  const pixels = ({ radius }: Stand): number => {
    const keepsNumber = floor.robotCount <= MOST_ALWAYS_NUMBERED && radius === radiusAmong(1);
    return clamp(
      radius * cellSize,
      keepsNumber ? NUMBERED_RADIUS : SMALLEST_RADIUS,
      LARGEST_RADIUS,
    );
  };
  const all = [...before].map(([id, from]) => {
    const to = after.get(id) ?? from;
    return {
      id,
      center: centerOf(grid, { r: mix(from.r, to.r, share), c: mix(from.c, to.c, share) }),
      radius: mix(pixels(from), pixels(to), share),
      isEnlarged: pixels(to) > Math.max(to.radius * cellSize, SMALLEST_RADIUS),
      presence: after.has(id) ? 1 : 1 - share,
    };
  });
  return all.filter(({ center }) => contains(inView, center));
}

/** Robots that are drawn larger than their cells can cover each other, and then all but one are dots. */
function thoseNumbered(all: Figure[], chosen: number[]): Figure[] {
  const large = all.filter(({ radius }) => radius >= SMALLEST_NUMBERED_RADIUS);
  if (!large.some(({ isEnlarged }) => isEnlarged)) return large;
  const numbered: Figure[] = [];
  for (const figure of large.sort((a, b) => chosen.indexOf(b.id) - chosen.indexOf(a.id))) {
    const covers = ({ center, radius }: Figure): boolean =>
      Math.hypot(center.x - figure.center.x, center.y - figure.center.y) <
      (radius + figure.radius) * 0.85;
    if (figure.isEnlarged && numbered.some(covers)) figure.radius = SMALLEST_RADIUS;
    else numbered.push(figure);
  }
  return numbered;
}

export function drawRobots(picture: Picture, labels: Labels, areDots: boolean): void {
  const { surface, grid, options } = picture;
  const { palette } = surface;
  const all = figures(picture, areDots ? standsAside : stands);
  const numbered = new Set(areDots ? [] : thoseNumbered(all, options.chosen));
  const isDot = (figure: Figure): boolean => !numbered.has(figure);

  // One path a colour, because a thousand separate fills would take a whole frame.
  for (const [index, fill] of palette.series.entries()) {
    const dots = all.filter(
      (figure) => isDot(figure) && (figure.id - 1) % palette.series.length === index,
    );
    const trace = (path: CanvasPath): void => {
      for (const { center, radius, presence } of dots) {
        path.moveTo(center.x + radius * presence, center.y);
        path.arc(center.x, center.y, radius * presence, 0, 2 * Math.PI);
      }
    };
    surface.shape(trace, { fill });
  }
  for (const figure of all) {
    const { id, center, radius, presence: alpha } = figure;
    if (!isDot(figure)) {
      surface.circle(center, radius, {
        fill: colorOf(picture, id),
        stroke: palette.surface,
        width: 1.5,
        alpha,
      });
      const size = Math.min(18, radius * (id > 99 ? 0.85 : id > 9 ? 1.05 : 1.2));
      const style = { color: palette["on-accent"], bold: true, size };
      surface.text(String(id), center, style, alpha);
      labels.reserve(surface.textBox(String(id), center, style));
    }
    if (!options.chosen.includes(id)) continue;
    surface.circle(center, radius + 3, { stroke: palette.text, width: 2, alpha });
    const style = { color: palette.text, bold: true, halo: palette.surface };
    if (isDot(figure))
      labels.place([String(id)], style, around(square(center, radius + 2), grid.area));
  }
}
