// Backward: the range as the queries are undone.

import type {
  BackwardFrame,
  BallEvent,
  BallRun,
  Direction,
  Query,
  Range,
  Undone,
} from "../../../engine/wasm.js";
import { digits } from "../../../wording.js";
import type { Fact, Row, StepList } from "../../app/contract.js";
import { atLeast, columnsOf, rowsOf } from "../../drawing/axis.js";
import type { Box, Point } from "../../drawing/camera.js";
import { around, type Spot } from "../../drawing/labels.js";
import { boxSample } from "../../drawing/legend.js";
import { grown, type Surface } from "../../drawing/surface.js";
import { memoized } from "../../lib/memo.js";
import { type Board, edgeOf, paints } from "./board.js";
import type { Course } from "./course.js";
import { boundsName, commandOf, isVertical, OPPOSITE, queryName } from "./geometry.js";
import { words } from "./words.js";

const TONES: Partial<Record<BallEvent, Row["tone"]>> = {
  stretched: "good",
  cut: "danger",
  vanished: "danger",
};

export function backward(run: BallRun): Course {
  const frameAt = memoized((step: number) => run.backwardFrame(step) as BackwardFrame, 64);
  const lastStep = run.lastStep(false);
  return {
    ranges(step) {
      const { range, undone } = frameAt(step);
      return [range, undone?.before].filter((each) => each !== undefined);
    },
    legend: (palette) => [
      {
        label: words().legend.range,
        sample: boxSample(paints(palette).rangeFill, paints(palette).rangeEdge),
      },
      {
        label: words().legend.before,
        sample: boxSample({ ...paints(palette).before, dash: [3, 2] }),
      },
      { label: words().legend.stretching, sample: wallSample(palette.good) },
      { label: words().legend.cutting, sample: wallSample(palette.danger) },
    ],
    draw: (board, step, share) => draw(board, frameAt(step), share),
    sentence(step, hidden) {
      const { undone, count } = frameAt(step);
      const text = words();
      const what = undone
        ? `${text.undo(undone)} ${text.why[undone.event](undone)}`
        : text.begin(run.target());
      return step === lastStep && !hidden ? `${what} ${text.conclusion(count)}` : what;
    },
    facts: (step) => rangeFacts(frameAt(step)),
    codeMarks(step) {
      const { undone, range } = frameAt(step);
      const ending = range ? "area" : "empty";
      return [undone?.query.direction ?? "start", ...(step === lastStep ? [ending] : [])];
    },
    list: queryList(run, frameAt),
    csv: {
      header: "step,query,command,dx,event,top,bottom,left,right,count",
      lines(step) {
        const { undone, range, count } = frameAt(step);
        const query = undone
          ? [undone.index + 1, commandOf(undone.query), undone.query.distance, undone.event]
          : ["", "", "", ""];
        return `${[step, ...query, ...boundsOf(range), count].join()}\n`;
      },
    },
  };
}

function wallSample(fill: string): (surface: Surface, center: Point) => void {
  return (surface, { x, y }) =>
    surface.box({ x: x - 3, y: y - 7, width: 6, height: 14 }, { fill }, 2);
}

export function boundsOf(range: Range | undefined): (number | undefined)[] {
  return [range?.top, range?.bottom, range?.left, range?.right];
}

export function rangeFacts({ range, count }: { range: Range | undefined; count: bigint }): Fact[] {
  const { rows, columns, cells, none } = words();
  return [
    [rows, range ? boundsName(rowsOf(range)) : none],
    [columns, range ? boundsName(columnsOf(range)) : none],
    [cells, digits(count)],
  ];
}

function queryList(run: BallRun, frameAt: (step: number) => BackwardFrame): StepList {
  const queries = run.lastStep(true);
  const lastStep = run.lastStep(false);
  return {
    title: () => words().queries,
    empty: () => words().noQueries,
    count: () => queries,
    current: (step) => ({ first: queries - step, count: Math.min(step, 1) }),
    row(index, cursor, hidden) {
      const step = queries - index;
      const row = {
        main: queryName(index, run.query(index) as Query),
        step: Math.min(step, lastStep),
      };
      if (hidden && step > cursor) return { ...row, aside: "" };
      const event = step > lastStep ? undefined : frameAt(step).undone?.event;
      return event
        ? { ...row, aside: words().events[event], tone: TONES[event] }
        : { ...row, aside: words().notReached };
    },
  };
}

function draw(board: Board, { range, undone }: BackwardFrame, share: number): void {
  if (undone) drawBefore(board, undone, share);
  const box = range && board.gliding(undone?.before ?? range, range, share);
  if (box) board.range(box);
  board.target();
  if (undone) drawMove(board, undone, range, share);
  if (range && box && share === 1) board.describe(range, box);
}

/** The range before the step. One that vanishes turns from blue to red. */
function drawBefore(board: Board, { before, event }: Undone, share: number): void {
  const { surface, paints } = board;
  const box = board.box(before);
  surface.box(box, paints.before);
  if (event !== "vanished") return;
  surface.box(box, { ...paints.rangeFill, alpha: paints.rangeFill.alpha * (1 - share) });
  surface.box(box, { ...paints.lost, alpha: paints.lost.alpha * share });
}

function drawMove(board: Board, undone: Undone, after: Range | undefined, share: number): void {
  const { query, event, wall } = undone;
  const { palette } = board;
  const direction = OPPOSITE[query.direction];
  const before = board.box(undone.before);
  const color = event === "stretched" ? palette.good : palette.danger;
  if (wall) board.wall(wall, before, color);
  const center = (box: Box): number => (edgeOf(box, direction) + edgeOf(box, query.direction)) / 2;
  // The arrow follows an edge that no wall holds back.
  const moving = (box: Box): number =>
    event === "slid"
      ? center(box)
      : edgeOf(box, event === "stretched" ? direction : query.direction);
  const now = after && board.gliding(undone.before, after, share);
  const distance = event === "stretched" ? undone.lines : query.distance;
  if (now) board.arrow(direction, moving(before), moving(now), before, distance);
  else board.arrow(direction, center(before), board.wallAt(direction), before, distance);
  if (share < 1) return;
  const box = now ?? before;
  const name = words().events[event];
  const style = board.textStyle(wall ? color : palette.muted);
  const change = after
    ? `${name} ${event === "stretched" ? "+" : "−"}${digits(undone.lines)}`
    : name;
  if (wall && !board.isThin && board.labels.place([change], style, [besideWall(box, wall)])) return;
  const outside = around(atLeast(32, box), board.grid.area);
  board.labels.place([name], style, isVertical(direction) ? outside : outside.reverse());
}

/** A spot inside `box`, next to the wall that it touches. */
function besideWall(box: Box, wall: Direction): Spot {
  const side = ({ left: "right", right: "left", up: "below", down: "above" } as const)[wall];
  const at = edgeOf(grown(box, -9), wall);
  const across = { x: box.x + box.width * 0.7, y: box.y + box.height * 0.75 };
  return { ...across, ...(isVertical(wall) ? { y: at } : { x: at }), side, inside: box };
}
