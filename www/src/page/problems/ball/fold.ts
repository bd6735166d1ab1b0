// Folded axes: real cells where something is, and a gap of fixed width for every run between.

import type { Axis, Span } from "../../drawing/axis.js";
import { mix } from "../../lib/math.js";

const LARGEST_CELL = 26;
/** An axis whose cells can all be this large is left unfolded. */
const ROOMY_CELL = 16;
const ROOMY_GAP = 64;
/** The least width of a gap, in cells. */
const GAP_WEIGHT = 3;
/** Folding fewer cells than this would save nothing. */
const SHORTEST_GAP = 3;

/** How long to draw an axis of `cells` cells, given `room` pixels. */
export function foldedLength(cells: number, room: number): number {
  return Math.min(room, cells * 48);
}

/** Folds cells 0 to `last` round `marks`, to fit `length` pixels, and then zooms. */
export function foldedAxis(
  last: number,
  marks: number[],
  length: number,
  start: number,
  zoom: number,
): Axis {
  const gaps = (last + 1) * ROOMY_CELL <= length ? [] : gapsBetween(last, marks, length);
  const realCells = last + 1 - total(gaps);
  const share = length / (realCells + GAP_WEIGHT * gaps.length);
  const cellSize = zoom * (gaps.length > 0 ? Math.min(LARGEST_CELL, share) : share);
  const gapSize = (zoom * length - realCells * cellSize) / gaps.length;

  const at = (cell: number): number => {
    let pixel = start;
    let reached = 0;
    for (const { low, high } of gaps) {
      if (cell <= low) break;
      pixel += (low - reached) * cellSize;
      if (cell <= high + 1) return pixel + (gapSize * (cell - low)) / (high + 1 - low);
      pixel += gapSize;
      reached = high + 1;
    }
    return pixel + (cell - reached) * cellSize;
  };
  const cellAt = (pixel: number): number => {
    const gap = gaps.findLast(({ low }) => at(low) <= pixel);
    if (!gap) return Math.floor((pixel - start) / cellSize);
    const past = pixel - at(gap.high + 1);
    return gap.high + 1 + Math.floor(past >= 0 ? past / cellSize : (past / gapSize) * total([gap]));
  };
  return { cells: { low: 0, high: last }, cellSize, gaps, at, cellAt };
}

/** One axis on its way to becoming another. */
export function refolding(from: Axis, to: Axis, share: number): Axis {
  return { ...to, at: (cell) => mix(from.at(cell), to.at(cell), share) };
}

/** Keeps a neighbour on either side of each mark where there is room, so that edges read as edges. */
function gapsBetween(last: number, marks: number[], length: number): Span[] {
  const sorted = [0, last, ...marks].sort((a, b) => a - b);
  const gapsWith = (neighbours: number): Span[] =>
    sorted
      .slice(1)
      .map((mark, index) => ({
        low: (sorted[index] ?? 0) + neighbours + 1,
        high: mark - neighbours - 1,
      }))
      .filter((gap) => total([gap]) >= SHORTEST_GAP);
  const roomy = gapsWith(1);
  const needed = (last + 1 - total(roomy)) * ROOMY_CELL + roomy.length * ROOMY_GAP;
  return needed <= length ? roomy : gapsWith(0);
}

function total(gaps: Span[]): number {
  return gaps.reduce((sum, { low, high }) => sum + high - low + 1, 0);
}
