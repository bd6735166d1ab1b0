// An input to practise on: it has risks, a swap, and a robot that passes where another has left.

import { type Input, pack } from "../../../engine/input.js";
import { openRobots } from "../../../engine/robots.js";
import { seededIntegers } from "../../lib/random.js";

const [POINTS, ROBOTS, STOPS] = [4, 3, 3];

export function robotsPractice(seed: number): Input {
  const integer = seededIntegers(seed);
  const list = <T>(length: number, item: () => T): T[] => Array.from({ length }, item);
  for (;;) {
    const points = list(POINTS, () => [integer(1, 5), integer(1, 6)]);
    const routes = list(ROBOTS, () => list(STOPS, () => integer(1, POINTS)));
    const input = pack("robots", [points, routes]);
    if (hasEverything(input)) return input;
  }
}

function hasEverything(input: Input): boolean {
  const run = openRobots(input);
  const survey = run.surveyAll().finish();
  try {
    const ticks = run.lastTick() + 1;
    const risks = survey.risksBefore(ticks);
    // Robots that walk together make the same risk again and again.
    if (run.warnings().length > 0 || survey.risksBefore(1) > 0 || risks < 2 || risks > 3)
      return false;
    const events = Array.from({ length: ticks }, (_, tick) => run.events(tick));
    return events.some(({ swaps }) => swaps[0]) && events.some(({ passings }) => passings[0]);
  } finally {
    survey.free();
    run.free();
  }
}
