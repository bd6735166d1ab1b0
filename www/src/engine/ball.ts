import { checked } from "./errors.js";
import { type Input, pack, solveArguments } from "./input.js";
import { resolveIndex, type Steps } from "./steps.js";
import { type BackwardFrame, BallRun, type Range } from "./wasm.js";

type Queries = readonly ArrayLike<number>[];

export interface BallInput {
  n: number;
  m: number;
  x: number;
  y: number;
  queries: number[][];
}

export interface BallStep {
  /** How many queries are undone. */
  step: number;
  /** The cells from which those queries lead to the target, with inclusive bounds. */
  range: Range | null;
  count: bigint;
}

export function openBall({ packed }: Input): BallRun {
  return checked(() => new BallRun(packed));
}

/** The number of start cells from which the ball ends at row `x`, column `y`. */
export function solveBall(n: number, m: number, x: number, y: number, queries: Queries): bigint {
  return solveArguments("ball", [n, m, x, y, queries]);
}

/** The start range as the queries are undone, last first. It ends early on an empty range. */
export function ballSteps(
  n: number,
  m: number,
  x: number,
  y: number,
  queries: Queries,
): Steps<BallStep> {
  const run = openBall(pack("ball", [n, m, x, y, queries]));
  const length = run.lastStep(false) + 1;
  const stepAt = (step: number): BallStep => {
    const { range, count } = run.backwardFrame(step) as BackwardFrame;
    return { step, range: range ?? null, count };
  };
  return {
    length,
    at(index) {
      const step = resolveIndex(index, length);
      return step === undefined ? undefined : stepAt(step);
    },
    *[Symbol.iterator]() {
      for (let step = 0; step < length; step++) yield stepAt(step);
    },
    free: () => run.free(),
  };
}
