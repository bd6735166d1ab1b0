// The list of risks: all of them, or one robot's, or one cell's.

import type { Risk, RobotsSurvey } from "../../../engine/wasm.js";
import { digits } from "../../../wording.js";
import type { StepList } from "../../app/contract.js";
import { memoized } from "../../lib/memo.js";
import { writeCell } from "../cell.js";
import type { Floor } from "./floor.js";
import { type Options, riskInFocus } from "./options.js";
import { words } from "./words.js";

export function riskList(floor: Floor, survey: RobotsSurvey, options: Options): StepList {
  const { robot, cell } = options;
  const riskAt = memoized((index: number) => survey.risk(index) as Risk, 64);
  // A robot or a cell has at most one risk a tick, so the tick says which is meant.
  const isNarrowed = survey !== floor.survey;
  return {
    title: () =>
      robot ? words().risksOfRobot(robot) : cell ? words().risksInCell(cell) : words().risks,
    empty: (hidden) => (hidden ? words().noRisksYet : words().noRisks),
    count: (tick, hidden) => survey.risksBefore((hidden ? tick : floor.lastTick) + 1),
    current(tick) {
      const first = survey.risksBefore(tick);
      const { collisions } = floor.frame(tick);
      const picked = !isNarrowed && riskInFocus(collisions, options);
      return picked
        ? { first: first + collisions.indexOf(picked), count: 1 }
        : { first, count: survey.risksBefore(tick + 1) - first };
    },
    row(index) {
      const { tick, collision } = riskAt(index);
      return {
        main: words().riskRow(digits(tick), collision),
        aside: words().robotList(collision.robots, robot),
        step: tick,
        view: isNarrowed ? undefined : { risk: writeCell(collision) },
      };
    },
  };
}
