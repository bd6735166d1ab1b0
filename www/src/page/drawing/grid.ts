// The empty grid: its margins, its lines, and the numbers along its top and left.

import { digits } from "../../wording.js";
import {
  type Axis,
  boxOf,
  columnsOf,
  type Grid,
  rowsOf,
  type Span,
  visibleOf,
  wholeOf,
} from "./axis.js";
import type { Box, Extent } from "./camera.js";
import type { Labels, Spot } from "./labels.js";
import { LEGEND_HEIGHT } from "./legend.js";
import type { Surface, TextStyle } from "./surface.js";

/** A row or column whose number matters more than the regular ones. */
export interface Mark {
  cell: number;
  style: TextStyle;
}

const DIGIT_WIDTH = 7;
const TIER_HEIGHT = 15;
const CAPTION_HEIGHT = 26;
/** A lower stage has no room for a caption. */
const LOWEST_CAPTIONED = 200;
/** Below this, a line for every cell would be a grey smear. */
const SMALLEST_RULED_CELL = 4;

const labelWidth = (cell: number): number => digits(cell).length * DIGIT_WIDTH;

/** The part of the stage that is left when the caption, the numbers and the legend have their margins. */
export function areaFor(size: Extent, lastRow: number, lastColumn: number): Box {
  const x = labelWidth(lastRow) + 12;
  const y =
    tiersFor(lastColumn) * TIER_HEIGHT + 9 + (size.height < LOWEST_CAPTIONED ? 0 : CAPTION_HEIGHT);
  const width = Math.max(size.width - x - 14, 40);
  return { x, y, width, height: Math.max(size.height - y - LEGEND_HEIGHT - 8, 40) };
}

/** Long column numbers get a second tier. */
function tiersFor(lastColumn: number): number {
  return lastColumn < 1000 ? 1 : 2;
}

/** What the step is, above the numbers, so that a picture of it stands on its own. */
export function drawCaption(
  { palette }: Surface,
  labels: Labels,
  grid: Grid,
  caption: string,
): void {
  const numbersHeight = tiersFor(grid.columns.cells.high) * TIER_HEIGHT + 9;
  if (grid.area.y <= numbersHeight) return;
  const { x, y, width } = shownBox(grid);
  const style = { color: palette.surface, plate: palette.text, bold: true, size: 14 };
  labels.place([caption], style, [{ x: x + width / 2, y: y - numbersHeight - 2, side: "above" }]);
}

/** The part of a box that is in view. */
export function inView({ area }: Grid, box: Box): Box {
  const x = Math.max(area.x, box.x);
  const y = Math.max(area.y, box.y);
  return {
    x,
    y,
    width: Math.max(0, Math.min(area.x + area.width, box.x + box.width) - x),
    height: Math.max(0, Math.min(area.y + area.height, box.y + box.height) - y),
  };
}

export function shownBox(grid: Grid): Box {
  return inView(grid, boxOf(grid, wholeOf(grid)));
}

export function drawLines(surface: Surface, grid: Grid): void {
  const { x, y, width, height } = shownBox(grid);
  const visible = visibleOf(grid);
  const isDense = grid.rows.cellSize >= SMALLEST_RULED_CELL && grid.rows.cellSize < 12;
  const edges = (axis: Axis, span: Span): number[] => {
    const isRuled = axis.cellSize >= SMALLEST_RULED_CELL;
    const cells = isRuled ? [...cellsOf(axis, span), span.high + 1] : roundCells(axis, span, 60);
    return cells.map((cell) => Math.round(axis.at(cell)));
  };
  surface.shape(
    (path) => {
      for (const edge of edges(grid.columns, columnsOf(visible))) path.rect(edge - 1, y, 1, height);
      for (const edge of edges(grid.rows, rowsOf(visible))) path.rect(x, edge - 1, width, 1);
    },
    // Dense lines are fainter, or they would drown what is on them.
    { fill: surface.palette.line, alpha: isDense ? 0.5 : 1 },
  );
}

/** Numbers the marked rows and columns, in the order given, and then regular ones where they fit. */
export function drawNumbers(
  surface: Surface,
  labels: Labels,
  grid: Grid,
  marks: { rows: Mark[]; columns: Mark[] },
): void {
  const { x, y, width, height } = shownBox(grid);
  const visible = visibleOf(grid);
  const withRegular = (marked: Mark[], axis: Axis, span: Span, room: number): Mark[] => {
    const regular = axis.gaps.length > 0 ? [] : roundCells(axis, span, room);
    const all = [
      ...marked,
      ...regular.map((cell) => ({ cell, style: { color: surface.palette.muted } })),
    ];
    return all.filter((mark, index) => all.findIndex(({ cell }) => cell === mark.cell) === index);
  };

  const columnRoom = labelWidth(visible.right) + 8;
  for (const mark of withRegular(marks.columns, grid.columns, columnsOf(visible), columnRoom)) {
    const at = grid.columns.at(mark.cell + 0.5);
    const tiers = marks.columns.includes(mark) ? tiersFor(grid.columns.cells.high) : 1;
    const spots = Array.from(
      { length: tiers },
      (_, tier): Spot => ({ x: at, y: y - 6 - tier * TIER_HEIGHT, side: "above" }),
    );
    if (at >= x && at <= x + width) labels.place([digits(mark.cell)], mark.style, spots);
  }
  const rowRoom = grid.rows.cellSize < 1 ? 44 : 17;
  for (const mark of withRegular(marks.rows, grid.rows, rowsOf(visible), rowRoom)) {
    const at = grid.rows.at(mark.cell + 0.5);
    if (at >= y && at <= y + height)
      labels.place([digits(mark.cell)], mark.style, [{ x: x - 8, y: at, side: "left" }]);
  }
}

/** The cells in `span` that are not folded away, and the first cell of each gap. */
function cellsOf(axis: Axis, span: Span): number[] {
  const cells: number[] = [];
  for (let cell = span.low; cell <= span.high; cell++) {
    cells.push(cell);
    cell = axis.gaps.find((gap) => gap.low <= cell && cell <= gap.high)?.high ?? cell;
  }
  return cells;
}

/** Cells with round numbers, at least `room` pixels apart. */
function roundCells(axis: Axis, span: Span, room: number): number[] {
  const least = Math.max(1, room / axis.cellSize);
  const power = 10 ** Math.floor(Math.log10(least));
  const stride = ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power;
  const cells: number[] = [];
  for (let cell = Math.ceil(span.low / stride) * stride; cell <= span.high; cell += stride) {
    cells.push(cell);
  }
  return cells;
}
