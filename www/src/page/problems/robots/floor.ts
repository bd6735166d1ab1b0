// One robots run as the scenes read it, with the answers that are asked for again kept at hand.

import type {
  Cell,
  Events,
  Frame,
  Range,
  RobotsRun,
  RobotsSurvey,
  RobotsSurveyor,
  Stop,
} from "../../../engine/wasm.js";
import type { Job } from "../../app/jobs.js";
import { memoized } from "../../lib/memo.js";

/** How long a survey works before it lets the page breathe. */
const SLICE_MS = 40;
const SMALLEST_SIDE = 5;

export async function finishSurvey(surveyor: RobotsSurveyor, job: Job): Promise<RobotsSurvey> {
  try {
    for (let done = surveyor.advance(SLICE_MS); done < 1; done = surveyor.advance(SLICE_MS)) {
      await job.pause(done);
    }
  } catch (cancellation) {
    surveyor.free();
    throw cancellation;
  }
  return surveyor.finish();
}

export class Floor {
  readonly lastTick: number;
  readonly robotCount: number;
  readonly points: Cell[];
  /** The cells to draw. The judge counts from 1, so row and column 0 show only if they are used. */
  readonly bounds: Range;

  readonly frame = memoized((tick: number): Frame => this.survey.frame(tick) as Frame);
  readonly events = memoized((tick: number): Events => this.run.events(tick));
  readonly stops = memoized((robot: number): Stop[] => this.run.stops(robot), 16);

  constructor(
    readonly run: RobotsRun,
    readonly survey: RobotsSurvey,
  ) {
    this.lastTick = run.lastTick();
    this.robotCount = run.robotCount();
    this.points = run.points();
    const corner = run.farCorner();
    this.bounds = {
      top: this.points.some(({ r }) => r === 0) ? 0 : 1,
      left: this.points.some(({ c }) => c === 0) ? 0 : 1,
      bottom: Math.max(corner.r, SMALLEST_SIDE),
      right: Math.max(corner.c, SMALLEST_SIDE),
    };
  }

  /** A robot's last point. */
  end(robot: number): Stop {
    return this.stops(robot).at(-1) as Stop;
  }

  /** Where a robot is at two ticks, and where it turns between them. */
  corners(robot: number, first: number, last: number): Cell[] {
    const flat = this.run.corners(robot, Math.max(0, first), last);
    const cells: Cell[] = [];
    for (let at = 0; at < flat.length; at += 2)
      cells.push({ r: flat[at] as number, c: flat[at + 1] as number });
    return cells;
  }

  /** Where a robot is at `tick`, or where it left the floor. */
  whereabouts(robot: number, tick: number): Cell {
    return this.frame(tick).robots.find(({ id }) => id === robot) ?? this.end(robot);
  }
}
