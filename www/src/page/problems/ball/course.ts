import type { Range } from "../../../engine/wasm.js";
import type { Scene } from "../../app/contract.js";
import type { Extent } from "../../drawing/camera.js";
import type { LegendItem } from "../../drawing/legend.js";
import type { Palette } from "../../drawing/palette.js";
import type { Board } from "./board.js";

/** One of the two directions in which the ball's run is watched. */
export interface Course extends Pick<Scene, "sentence" | "facts" | "codeMarks" | "list" | "csv"> {
  /** What is on the grid at a step, most important first. The camera can follow the first. */
  ranges(step: number, hidden: boolean): Range[];
  legend(palette: Palette, hidden: boolean): LegendItem[];
  /** Draws `step`, `share` of the way from the step before it. */
  draw(board: Board, step: number, share: number, hidden: boolean): void;
  /** Draws what may reach past the grid. */
  drawOver?(board: Board, step: number, share: number): void;
  /** The part of the stage that the grid may use, if `drawOver` needs the rest. */
  room?(size: Extent): Extent;
}
