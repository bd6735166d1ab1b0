// Editing as a whole: the form, undo and redo, and handing the stage's input to a problem's editor.

import { InputError } from "../../../engine/errors.js";
import { type Argument, isSameInput, pack, unpack } from "../../../engine/input.js";
import type { Source } from "../../app/contract.js";
import type { InputEditor } from "../../app/input-editor.js";
import { isTyping } from "../../app/keys.js";
import { changeView, show } from "../../app/session.js";
import { state, update, watch } from "../../app/state.js";
import { byId, fillKeepingFocus, h } from "../../lib/dom.js";
import { action } from "../../problems/edit-fields.js";
import { editWords } from "../../problems/edit-words.js";
import { describeRefusal } from "../paste/words.js";
import { seek } from "../player/player.js";
import { canvas, redraw } from "../stage/stage.js";
import { History } from "./history.js";
import { StageTool } from "./tool.js";

let editing: { editor: InputEditor; tool: StageTool; viewKeys: string[] } | undefined;
let history = new History();
const refusal = h("p", { className: "danger", role: "alert" });
/** What was on the stage when the drag in progress began. A whole drag is one step to undo. */
let beforeDrag: Source | undefined;

export async function toggleEditing(): Promise<void> {
  if (editing) return stop();
  const { problem } = state;
  const makeEditor = await problem.editor();
  if (editing || problem !== state.problem) return;
  // A field can report its change after its editor has closed and another input has come.
  const isOpen = (): boolean => editing?.editor === editor;
  const { input: first } = state.source;
  const editor: InputEditor = makeEditor({
    read: () => unpack(isOpen() ? state.source.input : first),
    write: (values) => void (isOpen() && write(values)),
    refresh,
  });
  editing = { editor, tool: new StageTool(editor, endDrag), viewKeys: Object.keys(editor.view()) };
  update({ tool: editing.tool });
  seek(editor.watchesTheEnd && !state.hidden ? state.scene.lastStep : state.step);
  canvas.focus();
  await changeView(editor.view());
  refresh();
}

async function stop(): Promise<void> {
  if (!editing) return;
  const { tool, viewKeys } = editing;
  editing = undefined;
  tool.release();
  update({ tool: undefined });
  refresh();
  await changeView(Object.fromEntries(viewKeys.map((key) => [key, undefined])));
}

async function write(values: Argument[]): Promise<void> {
  const before = state.source;
  const input = pack(before.input.problem, values);
  if (editing?.tool.isDragging()) beforeDrag ??= before;
  const isPartOfDrag = beforeDrag !== undefined;
  try {
    if (!isSameInput(input, before.input) && (await replace({ input })) && !isPartOfDrag)
      history.record(before);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The form stays as it is, so that what was typed can be mended.
    refusal.textContent = describeRefusal(error);
    return;
  }
  await settle();
}

function replace(source: Source): Promise<boolean> {
  const { scene, camera } = state;
  const staysAtTheEnd =
    editing?.editor.watchesTheEnd && !state.hidden && state.step === scene.lastStep;
  const step = staysAtTheEnd ? Number.POSITIVE_INFINITY : state.step;
  return show({ source, view: scene.view, step, camera, arrival: "edit" });
}

function endDrag(): void {
  if (beforeDrag && beforeDrag !== state.source) history.record(beforeDrag);
  beforeDrag = undefined;
  void settle();
}

/** The view waits for the end of a drag, so that the grid does not move under the pointer. */
async function settle(): Promise<void> {
  if (editing && !editing.tool.isDragging()) await changeView(editing.editor.view());
  refresh();
}

async function travel(direction: "undo" | "redo"): Promise<void> {
  const source = history.travel(direction, state.source);
  if (source) await replace(source);
  await settle();
}

function refresh(): void {
  const panel = byId("editor");
  const text = editWords();
  if (!editing && panel.contains(document.activeElement)) byId("edit").focus();
  panel.hidden = !editing;
  byId("edit").ariaPressed = String(Boolean(editing));
  if (!editing) return;
  const heading = [
    h("h2", { id: "editor-title" }, text.title),
    // On a narrow screen the editor covers the answer.
    !state.hidden && h("b", { className: "edit-answer" }, text.answer(state.simulation.answer)),
    action("undo", "↶", text.undo, () => void travel("undo"), history.canUndo),
    action("redo", "↷", text.redo, () => void travel("redo"), history.canRedo),
    h("button", { onclick: stop, "data-key": "done" }, text.done),
  ];
  refusal.textContent = "";
  fillKeepingFocus(
    panel,
    h("div", { className: "card-head" }, ...heading),
    refusal,
    ...editing.editor.form(),
  );
  redraw();
}

watch(["language", "hidden"], refresh);
watch(["tab"], () => state.tab === "check" && queueMicrotask(stop));
watch(["source"], () => {
  if (state.arrival === "edit") return;
  history = new History();
  // After the update that brought the new input has reached every watcher.
  if (editing) queueMicrotask(stop);
});
addEventListener("keydown", (event) => {
  if (!editing || isTyping(event) || !(event.ctrlKey || event.metaKey)) return;
  if (event.code !== "KeyZ" && event.code !== "KeyY") return;
  event.preventDefault();
  void travel(event.code === "KeyY" || event.shiftKey ? "redo" : "undo");
});
