// The pointer and the keyboard on the stage while editing. Both come down to tapping and dragging cells.

import type { Cell } from "../../../engine/wasm.js";
import type { InputEditor, Tool } from "../../app/input-editor.js";
import { isTyping } from "../../app/keys.js";
import { atLeast, boxOf, cellAt, type Grid, holds, rangeOf, wholeOf } from "../../drawing/axis.js";
import type { Surface } from "../../drawing/surface.js";
import { byId, setText } from "../../lib/dom.js";
import { ARROW_STEPS, cellName, isSameCell } from "../../problems/cell.js";
import { editWords } from "../../problems/edit-words.js";
import { pointOf } from "../stage/gestures.js";
import { canvas, redraw, shownGrid } from "../stage/stage.js";

export class StageTool implements Tool {
  readonly viewKeys: string[];
  private readonly listening = new AbortController();
  /** The keyboard's cell cursor. */
  private caret: Cell | undefined;
  /** `grid` is as it was at the start, because the drag itself may change it. */
  private drag: { move(to: Cell): void; at: Cell; grid: Grid } | undefined;
  /** Whether the click that is about to come is only the end of a drag. */
  private hasDragged = false;

  constructor(
    private readonly editor: InputEditor,
    private readonly onDragEnd: () => void,
  ) {
    this.viewKeys = Object.keys(editor.view());
    const { signal } = this.listening;
    canvas.addEventListener("pointerdown", (event) => this.press(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.move(event), { signal });
    canvas.addEventListener("lostpointercapture", () => this.drop(), { signal });
    canvas.addEventListener("keydown", (event) => this.key(event), { signal });
    // On the window, because the button that began a route may still have the focus.
    addEventListener("keydown", (event) => this.escape(event), { signal });
  }

  release(): void {
    this.listening.abort();
    setText(byId("caret"), "");
  }

  isDragging(): boolean {
    return this.drag !== undefined;
  }

  tap(cell: Cell): void {
    const grid = shownGrid();
    if (!this.hasDragged && grid && holds(wholeOf(grid), cell)) this.editor.tap(cell);
    this.hasDragged = false;
  }

  decorate(surface: Surface, grid: Grid): void {
    this.editor.decorate(surface, grid);
    if (!this.caret) return;
    const box = atLeast(12, boxOf(grid, rangeOf(this.caret)));
    surface.box(box, { stroke: surface.palette.text, width: 2, dash: [4, 3] });
  }

  private press(event: PointerEvent): void {
    const grid = shownGrid();
    if (!grid || event.button !== 0 || !event.isPrimary) return;
    const point = pointOf(event);
    const at = cellAt(grid, point);
    const move = this.editor.grab(at, { point, grid });
    this.caret = undefined;
    this.hasDragged = false;
    if (!move) return;
    this.drag = { move, at, grid };
    canvas.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    if (!this.drag || !event.isPrimary) return;
    const cell = cellAt(this.drag.grid, pointOf(event));
    if (isSameCell(cell, this.drag.at)) return;
    this.drag.at = cell;
    this.hasDragged = true;
    this.drag.move(cell);
  }

  private drop(): void {
    if (!this.drag) return;
    this.drag = undefined;
    this.onDragEnd();
  }

  private escape(event: KeyboardEvent): void {
    if (event.key === "Escape" && !isTyping(event)) this.editor.finish?.();
  }

  private key(event: KeyboardEvent): void {
    const grid = shownGrid();
    if (!grid || event.ctrlKey || event.metaKey || event.altKey) return;
    const caret = this.caret && holds(wholeOf(grid), this.caret) ? this.caret : this.editor.home();
    const arrow = ARROW_STEPS[event.code];
    this.caret = caret;
    if (arrow) {
      const next = { r: caret.r + arrow.r, c: caret.c + arrow.c };
      if (holds(wholeOf(grid), next)) this.caret = next;
      if (event.shiftKey) this.editor.grab(caret)?.(this.caret);
    } else if (event.key === "Enter") {
      this.editor.tap(caret);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.editor.remove(caret);
    } else {
      return;
    }
    event.preventDefault();
    setText(byId("caret"), editWords().caretAt(cellName(this.caret)));
    redraw();
  }
}
