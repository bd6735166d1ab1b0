// The key along the bottom of the stage. It is on the canvas, so that exports have it too.

import type { Point } from "./camera.js";
import type { Labels } from "./labels.js";
import { type Paint, type Surface, square } from "./surface.js";

export const LEGEND_HEIGHT = 22;

export interface LegendItem {
  label: string;
  /** Draws a sample about 12 pixels wide. Without one, the label is a heading. */
  sample?: (surface: Surface, center: Point) => void;
}

export function boxSample(...paints: Paint[]): (surface: Surface, center: Point) => void {
  return (surface, center) => {
    for (const paint of paints) surface.box(square(center, 6), paint);
  };
}

/** Where room is short, headings go first, and then items from the end. */
export function drawLegend(surface: Surface, labels: Labels, items: LegendItem[]): void {
  const { width, height } = surface.size;
  const style = { color: surface.palette.muted, size: width < 480 ? 11 : 12 };
  const spacing = width < 480 ? 9 : 18;
  const sampleWidth = (item: LegendItem): number => (item.sample ? 18 : 0);
  const widthOf = (item: LegendItem): number =>
    sampleWidth(item) + surface.textWidth(item.label, style);
  const total = (shown: LegendItem[]): number =>
    shown.reduce((sum, item) => sum + widthOf(item) + spacing, -spacing);
  const kept = total(items) < width || items.length === 1 ? items : items.filter((it) => it.sample);
  const shown = kept.filter((_, index) => total(kept.slice(0, index + 1)) < width);

  const y = height - LEGEND_HEIGHT / 2;
  let x = (width - total(shown)) / 2;
  for (const item of shown) {
    item.sample?.(surface, { x: x + 7, y });
    surface.text(item.label, { x: x + (sampleWidth(item) + widthOf(item)) / 2, y }, style);
    x += widthOf(item) + spacing;
  }
  labels.reserve({ x: 0, y: height - LEGEND_HEIGHT, width, height: LEGEND_HEIGHT });
}
