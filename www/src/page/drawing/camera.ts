// Which part of the grid is in view.
//
// Canvas transforms are single precision and lose cells past 10^7, so nothing here uses them:
// the grid's box is worked out in doubles, and only its visible part is ever drawn.

import { clamp } from "../lib/math.js";

/** In CSS pixels from the stage's top left corner, like `Extent` and `Box`. */
export interface Point {
  x: number;
  y: number;
}

export interface Extent {
  width: number;
  height: number;
}

export type Box = Point & Extent;

export interface Camera {
  /** 1 shows the whole grid. */
  zoom: number;
  /** The spot in the middle of the view, as shares of the grid's width and height. */
  x: number;
  y: number;
}

export interface Viewport {
  /** The part of the stage that shows the grid, inside the margins for labels. */
  area: Box;
  gridExtent(zoom: number): Extent;
  maxZoom: number;
}

export const WHOLE_GRID: Camera = { zoom: 1, x: 0.5, y: 0.5 };

/** A grid of 1 × 10^9 cells is never drawn thinner than this. */
const THINNEST = 28;
const LARGEST_CELL_AT_FIT = 112;
const LARGEST_CELL = 240;

/** Square cells, as far as the grid can still be seen. */
export function trueScale(area: Box, rows: number, columns: number): Viewport {
  const fitted = Math.min(area.width / columns, area.height / rows, LARGEST_CELL_AT_FIT);
  const length = (cells: number, zoom: number): number => Math.max(cells * fitted * zoom, THINNEST);
  return {
    area,
    gridExtent: (zoom) => ({ width: length(columns, zoom), height: length(rows, zoom) }),
    maxZoom: LARGEST_CELL / fitted,
  };
}

/** The zoom at which `trueScale` draws a cell this many pixels wide. */
export function zoomForCell(viewport: Viewport, pixels: number): number {
  return clamp((viewport.maxZoom * pixels) / LARGEST_CELL, 1, viewport.maxZoom);
}

export function middle({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

export function encloses(outer: Box, { x, y, width, height }: Box): boolean {
  return contains(outer, { x, y }) && contains(outer, { x: x + width, y: y + height });
}

/** Where the whole grid lies on the stage. It can be 10^14 pixels wide. */
export function gridBox(viewport: Viewport, camera: Camera): Box {
  const { width, height } = viewport.gridExtent(Math.min(camera.zoom, viewport.maxZoom));
  const { x, y } = middle(viewport.area);
  return { x: x - camera.x * width, y: y - camera.y * height, width, height };
}

/** Zooms by `factor`, and carries the spot under `from` to `to`. */
export function moved(
  viewport: Viewport,
  camera: Camera,
  from: Point,
  to: Point,
  factor = 1,
): Camera {
  const before = gridBox(viewport, camera);
  const zoom = clamp(camera.zoom * factor, 1, viewport.maxZoom);
  if (zoom === 1 && factor < 1) return WHOLE_GRID;
  const after = viewport.gridExtent(zoom);
  const center = middle(viewport.area);
  // A zoom from outside the grid holds on to its nearest edge, so walls and corners are easy to hit.
  const held = {
    x: clamp(from.x, before.x, before.x + before.width),
    y: clamp(from.y, before.y, before.y + before.height),
  };
  const goal = { x: to.x + held.x - from.x, y: to.y + held.y - from.y };
  return {
    zoom,
    x: clamp((held.x - before.x) / before.width + (center.x - goal.x) / after.width, 0, 1),
    y: clamp((held.y - before.y) / before.height + (center.y - goal.y) / after.height, 0, 1),
  };
}
