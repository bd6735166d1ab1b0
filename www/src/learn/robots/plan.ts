// A robots input whose points the reader can move.

import { pack } from "../../engine/input.js";
import { type RobotTick, robotTicks } from "../../engine/robots.js";
import type { View } from "../../page/app/contract.js";
import type { Handle } from "../handles.js";
import { type Staged, stage } from "../staging.js";
import { words } from "./words.js";

export class Plan {
  /** `room` is the floor's far corner, so that it keeps its size while points move. */
  constructor(
    readonly points: number[][],
    readonly routes: number[][],
    private readonly room = "5,7",
  ) {}

  readonly stage = (view: View = {}): Promise<Staged> =>
    stage(pack("robots", [this.points, this.routes]), { room: this.room, ...view });

  readonly handles = (): Handle[] =>
    this.points.map(([r = 1, c = 1], index) => ({
      label: words().point(index + 1),
      cell: { r, c },
      move: (to) => {
        // The judge's points are all different.
        if (!this.points.some(([r, c]) => r === to.r && c === to.c))
          this.points[index] = [to.r, to.c];
      },
    }));

  ticks(): RobotTick[] {
    return [...robotTicks(this.points, this.routes)];
  }
}
