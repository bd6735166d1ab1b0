// Where a grid lies on the stage.

import type { Range } from "../../engine/wasm.js";
import { columnsOf, evenAxis, type Grid, heightOf, rowsOf, widthOf } from "./axis.js";
import { type Camera, type Extent, gridBox, trueScale, type Viewport } from "./camera.js";
import { areaFor } from "./grid.js";
import { minimapBox } from "./minimap.js";

export interface Moment {
  /** A step, or a fraction between two while things glide. */
  position: number;
  camera: Camera;
  /** Whether the answer and all that lies ahead are kept from the viewer. */
  hidden: boolean;
  /** Whether the viewer is being asked about the next step, rather than shown this one. */
  asking?: boolean;
}

export interface Layout {
  viewport(size: Extent): Viewport;
  grid(size: Extent, moment: Moment): Grid;
}

/** At true scale. */
export function evenLayout(whole: Range): Layout {
  const viewport = (size: Extent): Viewport =>
    trueScale(areaFor(size, whole.bottom, whole.right), heightOf(whole), widthOf(whole));
  return {
    viewport,
    grid(size, { camera }) {
      const { x, y, width, height } = gridBox(viewport(size), camera);
      const grid = {
        area: viewport(size).area,
        rows: evenAxis(rowsOf(whole), y, height),
        columns: evenAxis(columnsOf(whole), x, width),
      };
      return { ...grid, minimap: minimapBox(grid) };
    },
  };
}
