import type { Range } from "../../../engine/wasm.js";
import type { Scene } from "../../app/contract.js";
import type { Extent } from "../../drawing/camera.js";
import type { LegendItem } from "../../drawing/legend.js";
import type { Palette } from "../../drawing/palette.js";
import type { Board } from "./board.js";

type Told = "caption" | "sentence" | "facts" | "listings" | "litLines" | "list" | "csv";

/** One of the two directions in which the ball's run is watched. */
export interface Course extends Pick<Scene, Told> {
  /** What is on the grid at a step, most important first. The camera can follow the first. */
  ranges(step: number, hidden: boolean): Range[];
  legend(palette: Palette, hidden: boolean): LegendItem[];
  /** Draws `step`, `share` of the way from the step before it. */
  draw(board: Board, step: number, share: number, hidden: boolean): void;
  /** Draws what may reach past the grid. */
  drawOver?(board: Board, step: number, share: number): void;
  /** What differs while the next step is being asked about. */
  posed?: Pick<Course, "caption" | "draw">;
  /** The part of the stage that the grid may use, if `drawOver` needs more than the usual margin. */
  room?(size: Extent): Extent;
}
