// An input to practise on: in every few rounds, undoing a query does each kind of thing to the range.

import { openBall } from "../../../engine/ball.js";
import { type Input, pack } from "../../../engine/input.js";
import type { BallEvent } from "../../../engine/wasm.js";
import { seededIntegers } from "../../lib/random.js";

const ROUNDS: BallEvent[][] = [
  ["slid", "stretched", "slid", "stretched", "cut", "stretched", "unchanged", "vanished"],
  ["stretched", "stretched", "slid", "cut", "slid", "stretched", "stretched", "cut"],
  ["slid", "stretched", "cut", "slid", "vanished"],
  ["slid", "stretched", "stretched", "unchanged", "slid", "stretched", "cut"],
];
/** After this many queries that do something else, the range is taken to be stuck. */
const MOST_TRIES = 25;

export function ballPractice(seed: number): Input {
  const integer = seededIntegers(seed);
  const round = ROUNDS[seed % ROUNDS.length] ?? [];
  const anyQuery = (): number[] => [integer(0, 3), integer(1, 4)];
  for (;;) {
    const [n, m] = [integer(5, 6), integer(7, 9)];
    const [x, y] = [integer(0, n - 1), integer(0, m - 1)];
    const inputOf = (queries: number[][]): Input => pack("ball", [n, m, x, y, queries]);
    let queries: number[][] = [];
    const extend = (wanted: BallEvent): boolean => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const longer = [anyQuery(), ...queries];
        if (lastEvent(inputOf(longer)) !== wanted) continue;
        queries = longer;
        return true;
      }
      return false;
    };
    if (!round.every(extend)) continue;
    // Queries that are never reached keep the count of them from telling when the range will vanish.
    const unreached = round.includes("vanished") ? integer(0, 2) : 0;
    return inputOf([...Array.from({ length: unreached }, anyQuery), ...queries]);
  }
}

function lastEvent(input: Input): BallEvent | undefined {
  const run = openBall(input);
  const event = run.backwardFrame(run.lastStep(false))?.undone?.event;
  run.free();
  return event;
}
