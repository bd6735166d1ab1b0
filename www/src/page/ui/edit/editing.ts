// Editing as a whole: a problem's editor makes edits, which reach the stage in order and can be undone.

import { InputError } from "../../../engine/errors.js";
import { type Argument, isSameInput, pack, unpack } from "../../../engine/input.js";
import type { Source } from "../../app/contract.js";
import type { InputEditor, InputEditorFactory } from "../../app/input-editor.js";
import { isTyping } from "../../app/keys.js";
import { changeView, show } from "../../app/session.js";
import { state, update, watch } from "../../app/state.js";
import { byId, h, nextPaint } from "../../lib/dom.js";
import { memoized } from "../../lib/memo.js";
import { action } from "../../problems/edit-fields.js";
import { editWords } from "../../problems/edit-words.js";
import { seek } from "../player/player.js";
import { canvas, redraw } from "../stage/stage.js";
import { Form, panel } from "./form.js";
import { History } from "./history.js";
import { Queue } from "./queue.js";
import { StageTool } from "./tool.js";

type Edit = (values: Argument[]) => Argument[];

/** An edit of an input with more numbers takes long enough to say that it is under way. */
const MANY_NUMBERS = 200_000;

let editing: Editing | undefined;
/** Outlives an `Editing`, for as long as the stage shows what was edited. */
let history = new History();

export async function toggleEditing(): Promise<void> {
  if (editing) return editing.finish();
  const { problem } = state;
  const makeEditor = await problem.editor();
  // The stage has one tool at a time, and a question is one.
  if (state.scene.view.ask) await changeView({ ask: undefined });
  if (editing || problem !== state.problem) return;
  editing = new Editing(makeEditor);
  await editing.start();
}

class Editing {
  readonly tool: StageTool;
  private readonly editor: InputEditor;
  private readonly form = new Form(() => this.refresh());
  private readonly queue = new Queue(() => this.settle());
  /** The drag in progress. It is one step to undo, and only its latest edit matters. */
  private drag: { latest: Edit; isRecorded: boolean } | undefined;
  private settledOn = state.source;

  constructor(makeEditor: InputEditorFactory) {
    const valuesOf = memoized(unpack, 1);
    this.editor = makeEditor({
      read: () => valuesOf(state.source.input),
      change: (edit, field) => this.change(edit, field),
      refresh: (focusedKey) => {
        this.refresh();
        if (focusedKey) this.form.focus(focusedKey);
      },
    });
    this.tool = new StageTool(this.editor, () => {
      this.drag = undefined;
      this.queue.add(() => this.fitView());
    });
  }

  async start(): Promise<void> {
    update({ tool: this.tool });
    byId("edit").ariaPressed = "true";
    seek(this.editor.watchesTheEnd && !state.hidden ? state.scene.lastStep : state.step);
    this.refresh();
    canvas.focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
    await this.fitView();
  }

  /** Closes once the last edit is on the stage, unless a refused text would go with the form. */
  async finish(): Promise<void> {
    await this.queue.finished();
    if (!this.form.pointAtRefusal()) await this.leave();
  }

  /** Closes, and takes back what the editor did to the view. */
  async leave(): Promise<void> {
    await this.queue.finished();
    if (editing !== this) return;
    this.close();
    await changeView(Object.fromEntries(this.tool.viewKeys.map((key) => [key, undefined])));
  }

  close(): void {
    editing = undefined;
    this.queue.clear();
    this.tool.release();
    this.form.close();
    byId("edit").ariaPressed = "false";
    if (state.tool === this.tool) update({ tool: undefined });
  }

  travel(direction: "undo" | "redo"): void {
    this.enqueue(async () => {
      this.form.forgetRefusals();
      const source = history.travel(direction, state.source);
      if (source) await this.replace(source);
    });
  }

  refresh(): void {
    if (editing !== this) return;
    const text = editWords();
    const { isBusy } = this.queue;
    // On a narrow screen the answer's own card is out of sight.
    const answer = state.hidden ? "" : text.answer(state.simulation.answer);
    const head = [
      h("h2", { id: "editor-title" }, text.title),
      isBusy && isLong(state.source)
        ? h("progress", { "aria-label": text.applying })
        : h("b", { className: "edit-answer" }, answer),
      action("undo", "↶", text.undo, () => this.travel("undo"), history.canUndo || isBusy),
      action("redo", "↷", text.redo, () => this.travel("redo"), history.canRedo),
      h("button", { onclick: () => this.finish(), "data-key": "done" }, text.done),
    ];
    this.form.show(head, this.editor.form(), isBusy);
    redraw();
  }

  private change(edit: Edit, field: HTMLInputElement | undefined): void {
    if (this.tool.isDragging() && !field) this.drag ??= { latest: edit, isRecorded: false };
    const drag = field ? undefined : this.drag;
    if (drag) drag.latest = edit;
    this.enqueue(async () => {
      if (drag && drag.latest !== edit) return;
      const before = state.source;
      try {
        const input = pack(before.input.problem, edit(unpack(before.input)));
        if (!isSameInput(input, before.input) && (await this.replace({ input }))) {
          if (!drag?.isRecorded) history.record(before);
          if (drag) drag.isRecorded = true;
        }
        this.form.report(field);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.form.report(field, error);
      }
    });
  }

  private enqueue(task: () => Promise<void>): void {
    const isSlow = isLong(state.source);
    this.queue.add(async () => {
      if (isSlow) await nextPaint();
      // A field reports its change even as its form closes for another input.
      if (editing !== this) return;
      await task();
      await this.fitView();
    });
    if (isSlow) this.refresh();
  }

  private async replace(source: Source): Promise<boolean> {
    const { scene, camera, hidden } = state;
    const staysAtTheEnd = this.editor.watchesTheEnd && !hidden && state.step === scene.lastStep;
    const step = staysAtTheEnd ? Number.POSITIVE_INFINITY : state.step;
    const isShown = await show({ source, view: scene.view, step, camera, arrival: "edit" });
    // It was cancelled, and the edits behind it counted on it.
    if (!isShown) this.queue.clear();
    return isShown;
  }

  /** The view waits for the end of a drag, so that the grid does not move under the pointer. */
  private async fitView(): Promise<void> {
    if (editing !== this || this.tool.isDragging()) return;
    const view = this.editor.view();
    if (this.tool.viewKeys.some((key) => view[key] !== state.scene.view[key]))
      await changeView(view);
  }

  private settle(): void {
    this.refresh();
    if (this.settledOn === state.source) return;
    this.settledOn = state.source;
    this.form.retry();
  }
}

function isLong({ input }: Source): boolean {
  return input.packed.length > MANY_NUMBERS;
}

watch(["source"], () => {
  if (state.arrival === "edit") return;
  history = new History();
  editing?.close();
});
watch(["language", "hidden"], () => editing?.refresh());
watch(["tab", "tool"], () => {
  if (state.tab === "check" || state.tool !== editing?.tool) void editing?.leave();
});
addEventListener("keydown", (event) => {
  if (!editing || isTyping(event) || !(event.ctrlKey || event.metaKey)) return;
  if (event.code !== "KeyZ" && event.code !== "KeyY") return;
  event.preventDefault();
  editing.travel(event.code === "KeyY" || event.shiftKey ? "redo" : "undo");
});
