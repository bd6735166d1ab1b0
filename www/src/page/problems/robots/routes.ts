// Where robots have been and will go. With many robots, only the chosen ones get their whole route.

import type { Cell } from "../../../engine/wasm.js";
import { centerOf, smallerCellSide } from "../../drawing/axis.js";
import type { LegendItem } from "../../drawing/legend.js";
import type { Palette } from "../../drawing/palette.js";
import type { Paint } from "../../drawing/surface.js";
import { clamp, mix } from "../../lib/math.js";
import { colorOf, type Picture } from "./picture.js";
import { words } from "./words.js";

const MOST_FULL_ROUTES = 6;
/** More robots than this get no trails either. */
const MOST_TRAILS = 200;
const TRAIL_TICKS = 5;
/** A route with more stops than this is drawn faintly, and only its next leg stands out. */
const MOST_BOLD_STOPS = 12;
const AHEAD_DASH = [3, 5];

export function routeLegend(palette: Palette, hidden: boolean): LegendItem[] {
  const item = (label: string, dash?: number[]): LegendItem => ({
    label,
    sample: (surface, { x, y }) =>
      surface.line(
        [
          { x: x - 7, y },
          { x: x + 7, y },
        ],
        { stroke: palette.muted, width: 3, dash },
      ),
  });
  return [item(words().legend.behind), ...(hidden ? [] : [item(words().legend.ahead, [3, 2.5])])];
}

export function drawRoutes(picture: Picture): void {
  const { floor, options, step, share } = picture;
  const everyone =
    floor.robotCount <= MOST_FULL_ROUTES
      ? Array.from({ length: floor.robotCount }, (_, index) => index + 1)
      : [];
  const full = options.chosen.length > 0 ? options.chosen : everyone;
  if (floor.robotCount <= MOST_TRAILS) {
    const others = floor.frame(step).robots.filter(({ id }) => !full.includes(id));
    drawTrails(
      picture,
      others.map(({ id }) => id),
      share < 1 ? step - 1 : step,
    );
  }
  // Side by side, so that robots on the same way do not hide each other's lines.
  for (const [index, robot] of full.entries())
    drawRoute(picture, robot, (index - (full.length - 1) / 2) * 0.065);
}

function drawTrails(picture: Picture, robots: number[], tick: number): void {
  const { surface, grid, floor } = picture;
  const { series } = surface.palette;
  const width = clamp(smallerCellSide(grid) / 8, 1.5, 3);
  for (const [index, stroke] of series.entries()) {
    const trace = (path: CanvasPath): void => {
      for (const robot of robots.filter((id) => (id - 1) % series.length === index)) {
        for (const [order, corner] of floor.corners(robot, tick - TRAIL_TICKS, tick).entries()) {
          const { x, y } = centerOf(grid, corner);
          if (order === 0) path.moveTo(x, y);
          else path.lineTo(x, y);
        }
      }
    };
    surface.shape(trace, { stroke, width, alpha: 0.35 });
  }
}

function drawRoute(picture: Picture, robot: number, lane: number): void {
  const { surface, grid, floor, step, share, hidden } = picture;
  const tick = share < 1 ? step - 1 : step;
  const [from, to] = [floor.whereabouts(robot, tick), floor.whereabouts(robot, step)];
  const now = { r: mix(from.r, to.r, share), c: mix(from.c, to.c, share) };
  const stops = floor.stops(robot);
  const end = floor.end(robot).tick;
  const line = (cells: Cell[], paint: Paint): void => {
    const points = cells.map(({ r, c }) => centerOf(grid, { r: r + lane, c: c + lane }));
    surface.line(points, { stroke: colorOf(picture, robot), ...paint });
  };

  const isLong = stops.length > MOST_BOLD_STOPS;
  const since = isLong ? (stops.findLast((stop) => stop.tick < tick)?.tick ?? 0) : 0;
  const until = isLong ? (stops.find((stop) => stop.tick > step)?.tick ?? end) : end;
  if (isLong) line(floor.corners(robot, 0, since), { width: 1.5, alpha: 0.5 });
  if (isLong && !hidden) line(floor.corners(robot, until, end), { width: 1, alpha: 0.22 });
  line([...floor.corners(robot, since, tick), now], {
    width: 3,
    alpha: tick > end ? 0.2 : 0.5,
  });
  // From the far end, so that the dashes stand still while the robot moves.
  if (!hidden)
    line([now, ...floor.corners(robot, step, until)].reverse(), {
      width: 3,
      dash: AHEAD_DASH,
    });
}
