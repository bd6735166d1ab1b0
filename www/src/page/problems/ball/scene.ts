// The ball's scene: a direction to watch in, and a way to lay out the grid.

import type { BallRun, Range } from "../../../engine/wasm.js";
import type { Jump, Scene, Track, View } from "../../app/contract.js";
import { heightOf, holds, widthOf } from "../../drawing/axis.js";
import { evenLayout, type Layout } from "../../drawing/layout.js";
import { glideAt } from "../../lib/math.js";
import { writeCell } from "../cell.js";
import { backward } from "./backward.js";
import { Board } from "./board.js";
import type { Course } from "./course.js";
import { roomBesideNames } from "./edge-names.js";
import { forward } from "./forward.js";
import { cameraOn, foldedLayout } from "./layout.js";
import { controls, readOptions } from "./options.js";
import { words } from "./words.js";

export function ballScene(run: BallRun, view: View, adapt = (course: Course) => course): Scene {
  const whole = run.grid();
  const options = readOptions(view, whole);
  const { isForward, isFolded, follows, start } = options;
  const course = adapt(isForward ? forward(run, start, !isFolded) : backward(run));
  const fitted = isFolded ? foldedLayout(whole, run.target(), course) : evenLayout(whole);
  const room = course.room ?? roomBesideNames;
  const layout: Layout = {
    viewport: (size) => fitted.viewport(room(size)),
    grid: (size, moment) => fitted.grid(room(size), moment),
  };
  return {
    ...course,
    view: {
      run: isForward ? "forward" : undefined,
      axes: view.axes && (isFolded ? "folded" : "true"),
      follow: follows ? "1" : undefined,
      ball: start && writeCell(start),
      ask: options.asks ? "range" : undefined,
    },
    run: isForward ? "forward" : "backward",
    projection: isFolded ? "folded" : "true",
    lastStep: run.lastStep(isForward),
    horizon: run.lastStep(true),
    stepName: () => (isForward ? words().rolled : words().undone),
    viewport: layout.viewport,
    follow: (moment, viewport) => (follows ? cameraOn(course, whole, moment, viewport) : undefined),
    draw(surface, moment) {
      const grid = layout.grid(surface.size, moment);
      const { step, share } = glideAt(moment.position);
      const board = new Board(surface, grid, run.target());
      const shown = (moment.asking && course.posed) || course;
      board.draw(
        {
          caption: shown.caption(step),
          legend: course.legend(surface.palette, moment.hidden),
          ranges: course.ranges(step, moment.hidden),
        },
        () => shown.draw(board, step, share, moment.hidden),
        () => course.drawOver?.(board, step, share),
      );
      return grid;
    },
    pick(cell, { step }) {
      const origins = isForward && run.origins(cell.r, cell.c, step);
      if (!origins) return {};
      const isChosen = start && holds(origins, start);
      return { ball: isChosen ? undefined : writeCell({ r: origins.top, c: origins.left }) };
    },
    controls: () => controls(options, whole),
    // Forward, the changes of size are those of the winners.
    jumps: (hidden) => (hidden && isForward ? [] : jumps(run, isForward)),
    asking: { ask: "range", run: undefined },
    async questions() {
      const { ballQuestion } = await import("./question.js");
      return (step) => ballQuestion(run, step);
    },
    tracks(first, end, most, hidden) {
      const outline =
        isForward && hidden
          ? run.reachOutline(first, end, most)
          : run.outline(isForward, first, end, most);
      return tracks(outline, whole);
    },
    free() {},
  };
}

function jumps(run: BallRun, isForward: boolean): Jump[] {
  const last = run.lastStep(false);
  const toVanishing: Jump = {
    kind: "end",
    label: words().toVanishing,
    target: (step) => (step < last ? last : undefined),
  };
  return [
    {
      kind: "previous",
      label: words().previousResize,
      target: (step) => run.resizeBefore(isForward, step),
    },
    { kind: "next", label: words().nextResize, target: (step) => run.resizeAfter(isForward, step) },
    ...(isForward || run.backwardFrame(last)?.range ? [] : [toVanishing]),
  ];
}

function tracks(outline: Float64Array, whole: Range): Track[] {
  const track = (label: string, offset: number, cells: number): Track => ({
    label,
    color: "accent",
    bars: Array.from({ length: outline.length / 4 }, (_, index) => {
      const [low = 0, high = 0] = outline.subarray(index * 4 + offset);
      return Number.isNaN(low) ? undefined : [low / cells, (high + 1) / cells];
    }),
  });
  return [
    track(words().rowTrack, 0, heightOf(whole)),
    track(words().columnTrack, 2, widthOf(whole)),
  ];
}
