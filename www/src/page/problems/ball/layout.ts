// The ball's own views of its grid: folded round what is on it, or following the range.

import type { Cell, Range } from "../../../engine/wasm.js";
import { type Grid, heightOf, rangeOf, widthOf } from "../../drawing/axis.js";
import {
  type Camera,
  type Extent,
  gridBox,
  type Viewport,
  zoomForCell,
} from "../../drawing/camera.js";
import { areaFor } from "../../drawing/grid.js";
import type { Layout, Moment } from "../../drawing/layout.js";
import { glideAt, mix } from "../../lib/math.js";
import type { Course } from "./course.js";
import { foldedAxis, foldedLength, refolding } from "./fold.js";

export function foldedLayout(whole: Range, target: Cell, course: Course): Layout {
  const viewport = (size: Extent): Viewport => {
    const area = areaFor(size, whole.bottom, whole.right);
    const gridExtent = (zoom: number): Extent => ({
      width: zoom * foldedLength(widthOf(whole), area.width),
      height: zoom * foldedLength(heightOf(whole), area.height),
    });
    return { area, gridExtent, maxZoom: 4 };
  };
  return {
    viewport,
    grid(size, { camera, position, hidden }) {
      const { area, gridExtent } = viewport(size);
      const fitted = gridExtent(1);
      const box = gridBox(viewport(size), camera);
      const zoom = box.width / fitted.width;
      const gridAt = (step: number): Grid => {
        const ranges = [rangeOf(target), ...course.ranges(step, hidden)];
        const rows = ranges.flatMap(({ top, bottom }) => [top, bottom]);
        const columns = ranges.flatMap(({ left, right }) => [left, right]);
        return {
          area,
          rows: foldedAxis(whole.bottom, rows, fitted.height, box.y, zoom),
          columns: foldedAxis(whole.right, columns, fitted.width, box.x, zoom),
        };
      };
      const { step, share } = glideAt(position);
      const to = gridAt(step);
      if (share === 1) return to;
      const from = gridAt(step - 1);
      return {
        area,
        rows: refolding(from.rows, to.rows, share),
        columns: refolding(from.columns, to.columns, share),
      };
    },
  };
}

/** A camera that holds the course's first range, with some cells to spare round it. */
export function cameraOn(
  course: Course,
  whole: Range,
  { position, hidden }: Moment,
  viewport: Viewport,
): Camera {
  const at = (step: number): Camera => {
    const range = course.ranges(step, hidden)[0] ?? whole;
    const { width, height } = viewport.area;
    const cellSize = Math.min(
      width / (widthOf(range) * 1.5 + 6),
      height / (heightOf(range) * 1.5 + 6),
    );
    return {
      zoom: zoomForCell(viewport, cellSize),
      x: (range.left + widthOf(range) / 2) / widthOf(whole),
      y: (range.top + heightOf(range) / 2) / heightOf(whole),
    };
  };
  const { step, share } = glideAt(position);
  const [from, to] = [at(Math.floor(position)), at(step)];
  // Mixing the width of the view, not the zoom, keeps the gliding range inside it.
  return {
    zoom: 1 / mix(1 / from.zoom, 1 / to.zoom, share),
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
  };
}
