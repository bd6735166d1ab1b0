// From rows and columns to pixels, and back.

import type { Cell, Range } from "../../engine/wasm.js";
import { clamp } from "../lib/math.js";
import type { Box, Point } from "./camera.js";

/** A run of rows or columns, both ends included. */
export interface Span {
  low: number;
  high: number;
}

/** The rows or the columns of a grid on the stage. */
export interface Axis {
  cells: Span;
  /** Pixels to a cell, outside the gaps. */
  cellSize: number;
  /** The runs of cells that are folded away. */
  gaps: Span[];
  /** The pixel at which a cell starts. A fraction lies inside the cell. */
  at(cell: number): number;
  /** The cell at a pixel. Past either end it counts on. */
  cellAt(pixel: number): number;
}

export interface Grid {
  /** The part of the stage that the grid may cover. */
  area: Box;
  rows: Axis;
  columns: Axis;
  /** Where the minimap is, if there is one. */
  minimap?: Box | undefined;
}

/** How far outside the area a shape may reach: enough to keep its outline out of sight. */
const OVERHANG = 40;

export function evenAxis(cells: Span, start: number, length: number): Axis {
  const cellSize = length / (cells.high - cells.low + 1);
  return {
    cells,
    cellSize,
    gaps: [],
    at: (cell) => start + (cell - cells.low) * cellSize,
    cellAt: (pixel) => cells.low + Math.floor((pixel - start) / cellSize),
  };
}

export function rowsOf({ top, bottom }: Range): Span {
  return { low: top, high: bottom };
}

export function columnsOf({ left, right }: Range): Span {
  return { low: left, high: right };
}

export function heightOf({ top, bottom }: Range): number {
  return bottom - top + 1;
}

export function widthOf({ left, right }: Range): number {
  return right - left + 1;
}

export function rangeOf({ r, c }: Cell): Range {
  return { top: r, bottom: r, left: c, right: c };
}

/** The range that has two cells as opposite corners. */
export function rangeBetween(a: Cell, b: Cell): Range {
  return {
    top: Math.min(a.r, b.r),
    bottom: Math.max(a.r, b.r),
    left: Math.min(a.c, b.c),
    right: Math.max(a.c, b.c),
  };
}

export function wholeOf({ rows, columns }: Grid): Range {
  return {
    top: rows.cells.low,
    bottom: rows.cells.high,
    left: columns.cells.low,
    right: columns.cells.high,
  };
}

export function holds({ top, bottom, left, right }: Range, { r, c }: Cell): boolean {
  return r >= top && r <= bottom && c >= left && c <= right;
}

/** The cells that are at least partly in view. */
export function visibleOf({ area, rows, columns }: Grid): Range {
  const cellAt = (axis: Axis, pixel: number): number =>
    clamp(axis.cellAt(pixel), axis.cells.low, axis.cells.high);
  return {
    top: cellAt(rows, area.y),
    bottom: cellAt(rows, area.y + area.height),
    left: cellAt(columns, area.x),
    right: cellAt(columns, area.x + area.width),
  };
}

export function cellAt({ rows, columns }: Grid, { x, y }: Point): Cell {
  return { r: rows.cellAt(y), c: columns.cellAt(x) };
}

/** The cell at a point, or the nearest one on the grid. */
export function nearestCell(grid: Grid, point: Point): Cell {
  const [{ r, c }, { top, bottom, left, right }] = [cellAt(grid, point), wholeOf(grid)];
  return { r: clamp(r, top, bottom), c: clamp(c, left, right) };
}

/** Draws a far-away point in to just outside the area, because a canvas drops huge shapes. */
function nearArea({ area }: Grid, { x, y }: Point): Point {
  return {
    x: clamp(x, area.x - OVERHANG, area.x + area.width + OVERHANG),
    y: clamp(y, area.y - OVERHANG, area.y + area.height + OVERHANG),
  };
}

export function centerOf(grid: Grid, { r, c }: Cell): Point {
  return nearArea(grid, { x: grid.columns.at(c + 0.5), y: grid.rows.at(r + 0.5) });
}

export function boxOf(grid: Grid, { top, bottom, left, right }: Range): Box {
  const { rows, columns } = grid;
  const from = nearArea(grid, { x: columns.at(left), y: rows.at(top) });
  const to = nearArea(grid, { x: columns.at(right + 1), y: rows.at(bottom + 1) });
  return { ...from, width: to.x - from.x, height: to.y - from.y };
}

/** The box, grown about its middle where it would be too small to see. */
export function atLeast(size: number, box: Box): Box {
  const width = Math.max(box.width, size);
  const height = Math.max(box.height, size);
  return {
    x: box.x - (width - box.width) / 2,
    y: box.y - (height - box.height) / 2,
    width,
    height,
  };
}

export function smallerCellSide({ rows, columns }: Grid): number {
  return Math.min(rows.cellSize, columns.cellSize);
}
