// The backward run with the learner's own range laid over it.

import { openBall } from "../../../../engine/ball.js";
import type { Comparison, Mine } from "../../../../engine/check.js";
import type { Input } from "../../../../engine/input.js";
import type { Query, Range } from "../../../../engine/wasm.js";
import { digits } from "../../../../wording.js";
import type { Overlay, OverlayRow } from "../../../app/contract.js";
import { boxSample } from "../../../drawing/legend.js";
import { clamp } from "../../../lib/math.js";
import { boundsOf } from "../backward.js";
import { paints } from "../board.js";
import type { Course } from "../course.js";
import { queryName } from "../geometry.js";
import { ballScene } from "../scene.js";
import { words } from "../words.js";
import { caption, drawMine, drawWitness } from "./draw.js";
import { mineWords } from "./words.js";

export function ballOverlay(input: Input, { mine, departure }: Comparison): Overlay {
  const { names, offsets, edges, witnesses } = mine as Mine & { problem: "ball" };
  const run = openBall(input);
  const [whole, lastTrue, queries] = [run.grid(), run.lastStep(false), run.lastStep(true)];
  const rightAt = (step: number): Range | undefined => run.backwardFrame(step)?.range;
  const valueAt = (step: number, side: number): number =>
    (edges[step]?.[side] ?? Number.NaN) + (offsets[side] ?? 0);
  const mineAt = (step: number): Range | undefined => {
    const [top, bottom, left, right] = edges[step] ?? [];
    const isKnown =
      top !== undefined && bottom !== undefined && left !== undefined && right !== undefined;
    return isKnown ? { top, bottom, left, right } : undefined;
  };
  const isSame = (step: number): boolean =>
    String(boundsOf(mineAt(step))) === String(boundsOf(rightAt(step)));
  const onGrid = ({ top, bottom, left, right }: Range): Range => ({
    top: clamp(top, 0, whole.bottom),
    bottom: clamp(bottom, 0, whole.bottom),
    left: clamp(left, 0, whole.right),
    right: clamp(right, 0, whole.right),
  });

  function remark(step: number): string {
    const { stops: [start, ...stops] = [], arrives } = witnesses[step] ?? {};
    if (start)
      return arrives
        ? mineWords().onlyRight(start)
        : mineWords().onlyMine(start, stops.at(-1) ?? start);
    return rightAt(step) && isSame(step) ? mineWords().same : "";
  }

  const adapt = (course: Course): Course => ({
    ...course,
    ranges: (step) => [
      ...course.ranges(Math.min(step, lastTrue), false),
      ...[mineAt(step)].flatMap((it) => (it ? onGrid(it) : [])),
    ],
    legend: (palette) => [
      {
        label: mineWords().rightRange,
        sample: boxSample(paints(palette).rangeFill, paints(palette).rangeEdge),
      },
      {
        label: mineWords().myRange,
        sample: boxSample({ stroke: palette.mine, width: 2, dash: [3, 2] }),
      },
      {
        label: words().legend.before,
        sample: boxSample({ ...paints(palette).before, dash: [3, 2] }),
      },
    ],
    room: ({ width, height }) => ({ width: width - Math.min(width / 4, 130), height: height - 34 }),
    draw(board, step, share) {
      const [before, right] = [step > 0 ? rightAt(step - 1) : undefined, rightAt(step)];
      if (before) board.surface.box(board.box(before), board.paints.before);
      if (right) board.range(board.gliding(before ?? right, right, share));
      board.target();
    },
    drawOver(board, step, share) {
      const [range, witness] = [mineAt(step), witnesses[step]];
      const captions = names.map((name, side) => caption(name, valueAt(step, side)));
      if (range) drawMine(board, { range, captions }, mineAt(step - 1), rightAt(step), share);
      if (witness && share === 1) drawWitness(board, witness);
    },
    sentence(step) {
      const undone = run.backwardFrame(step)?.undone;
      const what =
        step > lastTrue
          ? mineWords().wentOn
          : undone
            ? words().undo(undone)
            : words().begin(run.target());
      const why = undone ? words().why[undone.event](undone) : "";
      // The slip is told before this, and is enough to read.
      return step === departure?.step ? remark(step) : `${what} ${why} ${remark(step)}`;
    },
  });

  const row = (step: number): OverlayRow => ({
    label:
      step === 0
        ? mineWords().start
        : queryName(queries - step, run.query(queries - step) as Query),
    cells: boundsOf(rightAt(step)).map((edge, side) => {
      const [value, right] = [
        valueAt(step, side),
        edge === undefined ? undefined : edge + (offsets[side] ?? 0),
      ];
      const shown = Number.isNaN(value) ? "–" : digits(value);
      const { slip } = departure ?? {};
      if (
        step === departure?.step &&
        slip?.code === "edge" &&
        slip.name === names[side] &&
        slip.value === value
      )
        return [shown, digits(slip.right)];
      return [shown, right === undefined || right === value ? undefined : digits(right)];
    }),
  });

  return {
    lens(plain) {
      const scene = ballScene(run, { axes: plain.view.axes }, adapt);
      const inTrueRun = (step: number): number => Math.min(step, lastTrue);
      return {
        ...scene,
        lastStep: edges.length - 1,
        trueStep: inTrueRun,
        controls: () => scene.controls(false).filter(({ label }) => label === words().axes),
        facts: (step) => scene.facts(inTrueRun(step), false),
        litLines: (step) => scene.litLines(inTrueRun(step)),
        csv: { ...scene.csv, lines: (step) => (step > lastTrue ? "" : scene.csv.lines(step)) },
        free: plain.free,
      };
    },
    table: () => ({
      head: [
        [mineWords().undone],
        ...mineWords().sides.map((side, index): [string, string?] => [side, names[index]]),
      ],
      rows: edges.map((_, step) => row(step)),
    }),
  };
}
