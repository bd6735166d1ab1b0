// The things on a figure that can be moved: by dragging, by the arrow keys, or by a tap on a cell.
// Each is a button over the canvas, so a finger anywhere else still scrolls the page.

import type { Cell } from "../engine/wasm.js";
import {
  cellAt,
  centerOf,
  type Grid,
  holds,
  nearestCell,
  smallerCellSide,
  wholeOf,
} from "../page/drawing/axis.js";
import { pointIn } from "../page/drawing/drag.js";
import { h } from "../page/lib/dom.js";
import { clamp } from "../page/lib/math.js";
import { ARROW_STEPS, cellName, isSameCell } from "../page/problems/cell.js";
import { words } from "./words.js";

export interface Handle {
  label: string;
  cell: Cell;
  move(to: Cell): void;
}

export class Handles {
  private handles: Handle[] = [];
  private grid: Grid | undefined;
  private readonly buttons: HTMLElement[] = [];
  /** The one that a tap on a cell moves. */
  private lastUsed = 0;

  constructor(
    private readonly box: HTMLElement,
    private readonly onMove: () => void,
  ) {
    box.onclick = (event) => {
      if (this.grid && event.target instanceof HTMLCanvasElement)
        this.move(this.lastUsed, cellAt(this.grid, pointIn(this.box, event)));
    };
  }

  place(handles: Handle[], grid: Grid | undefined): void {
    Object.assign(this, { handles, grid });
    for (const spare of this.buttons.splice(handles.length)) spare.remove();
    if (!grid) return;
    for (const [index, { label, cell }] of handles.entries()) {
      const button = this.buttons[index] ?? this.addButton(index);
      const { x, y } = centerOf(grid, cell);
      button.ariaLabel = words().arrowKeys(label, cellName(cell));
      button.style.translate = `${x}px ${y}px`;
      button.style.setProperty("--size", `${clamp(smallerCellSide(grid), 24, 64)}px`);
    }
  }

  private addButton(index: number): HTMLElement {
    const button = h("button", { className: "handle" });
    button.onpointerdown = ({ pointerId }) => {
      this.lastUsed = index;
      button.setPointerCapture(pointerId);
    };
    button.onpointermove = (event) => {
      if (this.grid && button.hasPointerCapture(event.pointerId))
        this.move(index, nearestCell(this.grid, pointIn(this.box, event)));
    };
    button.onkeydown = (event) => {
      const [arrow, cell] = [ARROW_STEPS[event.key], this.handles[index]?.cell];
      if (!arrow || !cell) return;
      event.preventDefault();
      this.move(index, { r: cell.r + arrow.r, c: cell.c + arrow.c });
    };
    this.buttons.push(button);
    this.box.append(button);
    return button;
  }

  private move(index: number, to: Cell): void {
    const handle = this.handles[index];
    if (!handle || !this.grid || !holds(wholeOf(this.grid), to) || isSameCell(to, handle.cell))
      return;
    handle.move(to);
    this.onMove();
  }
}
