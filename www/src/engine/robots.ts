import { checked } from "./errors.js";
import { type Input, pack, solveArguments } from "./input.js";
import { resolveIndex, type Steps } from "./steps.js";
import { type Frame, RobotsRun, type RobotsSurvey } from "./wasm.js";

type Table = readonly ArrayLike<number>[];

export interface RobotsInput {
  points: number[][];
  routes: number[][];
}

export type RobotTick = Frame;

export function openRobots({ packed }: Input): RobotsRun {
  return checked(() => new RobotsRun(packed));
}

/** The number of (tick, cell) pairs with two or more robots. */
export function solveRobots(points: Table, routes: Table): number {
  return Number(solveArguments("robots", [points, routes]));
}

/** The floor at every tick, from 0 to the last arrival. */
export function robotTicks(points: Table, routes: Table): Steps<RobotTick> {
  const run = openRobots(pack("robots", [points, routes]));
  const length = run.lastTick() + 1;
  // Only a jump needs the running totals ahead of time.
  let survey: RobotsSurvey | undefined;
  return {
    length,
    at(index) {
      const tick = resolveIndex(index, length);
      if (tick === undefined) return undefined;
      survey ??= run.surveyAll().finish();
      return survey.frame(tick);
    },
    *[Symbol.iterator]() {
      const ticks = run.ticks();
      try {
        for (let frame = ticks.next(); frame; frame = ticks.next()) yield frame;
      } finally {
        ticks.free();
      }
    },
    free() {
      survey?.free();
      run.free();
    },
  };
}
