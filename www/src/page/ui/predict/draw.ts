// The viewer's guess, and the truth over it.

import type { Guess, Judgement } from "../../app/contract.js";
import { atLeast, boxOf, centerOf, type Grid, smallerCellSide } from "../../drawing/axis.js";
import { inView } from "../../drawing/grid.js";
import { Labels } from "../../drawing/labels.js";
import { grown, type Surface } from "../../drawing/surface.js";
import { predictWords } from "./words.js";

const SMALLEST_GUESS = 16;

export function drawGuess(
  surface: Surface,
  grid: Grid,
  guess: Guess | undefined,
  judgement?: Judgement,
): void {
  const { mine, accent, surface: paper } = surface.palette;
  const labels = new Labels(surface);
  surface.clipped(grown(grid.area, 8), () => {
    if (guess && guess !== "none") {
      const box = grown(atLeast(SMALLEST_GUESS, boxOf(grid, guess)), -3);
      surface.hatch(box, mine);
      surface.box(box, { stroke: mine, width: 2.5, dash: [7, 4] }, 3);
      const inside = inView(grid, box);
      const spot = { x: inside.x + 4, y: inside.y + 11, side: "right", inside } as const;
      labels.place([predictWords().mine], { color: mine, bold: true, size: 11, halo: paper }, [
        spot,
      ]);
    }
    if (judgement?.truth)
      surface.box(atLeast(10, boxOf(grid, judgement.truth)), { stroke: accent, width: 3 });
    // Below the middle of the cells, clear of the scene's own arrow.
    const drop = Math.min(smallerCellSide(grid) * 0.28, 18);
    const way = (judgement?.way ?? [])
      .map((cell) => centerOf(grid, cell))
      .map(({ x, y }) => ({ x: x + drop, y: y + drop }));
    surface.way(way, mine);
  });
  labels.write();
}
