import type { Grid } from "../../drawing/axis.js";
import type { Surface } from "../../drawing/surface.js";
import type { Floor } from "./floor.js";
import type { Options } from "./options.js";

/** Everything that one drawing of the floor is made from. */
export interface Picture {
  surface: Surface;
  grid: Grid;
  floor: Floor;
  options: Options;
  /** The tick that is drawn, `share` of the way from the one before it. */
  step: number;
  share: number;
  hidden: boolean;
}

export function colorOf({ surface }: Picture, robot: number): string {
  const { series } = surface.palette;
  return series[(robot - 1) % series.length] as string;
}
