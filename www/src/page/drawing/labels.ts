// Labels that never overlap: each takes the first free spot that it is offered, or is left out.
// So the most important ones are placed first.

import { clamp } from "../lib/math.js";
import { type Box, middle, type Point } from "./camera.js";
import { type Surface, TEXT_SIZE, type TextStyle } from "./surface.js";

export interface Spot extends Point {
  /** Which side of the point the label lies on. It is centred otherwise. */
  side?: "left" | "right" | "above" | "below";
  /** Reads from bottom to top. */
  upright?: boolean;
  /** The label is only put here if it fits into this box. */
  inside?: Box;
}

const SPACING = 3;

export class Labels {
  private readonly taken: Box[] = [];

  constructor(private readonly surface: Surface) {}

  /** Keeps labels off something that is drawn otherwise. */
  reserve(box: Box): void {
    this.taken.push(box);
  }

  /** Writes lines of text, and returns where, if there was room. */
  place(lines: string[], style: TextStyle, spots: Spot[]): Box | undefined {
    const { surface } = this;
    const lineHeight = (style.size ?? TEXT_SIZE) + 2;
    const length = Math.max(...lines.map((line) => surface.textWidth(line, style)));
    const depth = lines.length * lineHeight;
    for (const spot of spots) {
      const box = spot.upright ? this.boxAt(spot, depth, length) : this.boxAt(spot, length, depth);
      if ((spot.inside && !fits(box, spot.inside)) || !this.isFree(box)) continue;
      this.reserve(box);
      const write = ({ x, y }: Point): void => {
        for (const [index, line] of lines.entries()) {
          surface.text(line, { x, y: y + (index - (lines.length - 1) / 2) * lineHeight }, style);
        }
      };
      if (spot.upright) this.turned(middle(box), () => write({ x: 0, y: 0 }));
      else write(middle(box));
      return box;
    }
    return undefined;
  }

  private boxAt({ x, y, side }: Spot, width: number, height: number): Box {
    const { size } = this.surface;
    const left = side === "left" ? x - width : side === "right" ? x : x - width / 2;
    const top = side === "above" ? y - height : side === "below" ? y : y - height / 2;
    return {
      x: clamp(left, 1, size.width - width - 1),
      y: clamp(top, 0, size.height - height),
      width,
      height,
    };
  }

  private isFree(box: Box): boolean {
    return this.taken.every(
      (other) =>
        box.x >= other.x + other.width + SPACING ||
        other.x >= box.x + box.width + SPACING ||
        box.y >= other.y + other.height ||
        other.y >= box.y + box.height,
    );
  }

  private turned({ x, y }: Point, draw: () => void): void {
    this.surface.isolated(() => {
      this.surface.context.transform(0, -1, 1, 0, x, y);
      draw();
    });
  }
}

/** The spots just right of, left of, below and above a box. */
export function around(box: Box, inside: Box): [Spot, Spot, Spot, Spot] {
  const { x, y } = middle(box);
  const gap = SPACING + 2;
  return [
    { x: box.x + box.width + gap, y, side: "right", inside },
    { x: box.x - gap, y, side: "left", inside },
    { x, y: box.y + box.height + gap, side: "below", inside },
    { x, y: box.y - gap, side: "above", inside },
  ];
}

function fits(box: Box, { x, y, width, height }: Box): boolean {
  return (
    box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height
  );
}
