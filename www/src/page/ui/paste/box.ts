// The paste box. It holds a long text out of sight, and never loses one that the user wrote.

import { writeInput } from "../../../engine/paste.js";
import { LONGEST_SHOWN_TEXT } from "../../app/clipboard.js";
import type { Source } from "../../app/contract.js";
import { watch } from "../../app/state.js";
import { words } from "../../app/words.js";
import { byId, setText } from "../../lib/dom.js";

/** A shorter paste is a change to the text in the box, not a new input. */
const SHORTEST_WHOLE_INPUT = 20;
const MOST_WRITTEN_NUMBERS = 12_000;

const box = byId<HTMLTextAreaElement>("input");

/** A text that is too long to show. It is empty for a long input that never was a text. */
let held: string | undefined;
/** What the page last wrote into the box, which may be replaced without asking. */
let written = "";
/** The user's last text that the page wrote over. */
let displaced: string | undefined;

export function mountBox(load: (text: string) => void): void {
  const takeWhole = (event: Event, text: string): void => {
    event.preventDefault();
    putText(text);
    load(text);
  };
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isElsewhere = event.target !== box;
    if (
      text === "" ||
      event.defaultPrevented ||
      (isElsewhere && event.composedPath().some(isEditable))
    )
      return;
    if (isElsewhere || text.length > LONGEST_SHOWN_TEXT) takeWhole(event, text);
    else if (
      box.value === written &&
      text.length >= SHORTEST_WHOLE_INPUT &&
      box.selectionStart === box.selectionEnd
    )
      box.select();
  });
  box.onbeforeinput = (event) => {
    if (event.data && event.data.length > LONGEST_SHOWN_TEXT) takeWhole(event, event.data);
  };
  box.oninput = (event) => {
    if (held) displaced = held;
    held = undefined;
    showNotes();
    if (/^insertFrom(Paste|Drop)/.test((event as InputEvent).inputType ?? "")) load(box.value);
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("load").click();
  };
  // With nothing but a long input's summary in the box, there is nothing new to load.
  byId("load").onclick = () => (box.value || held !== "") && load(boxText());
  byId("restore-text").onclick = () => {
    const text = displaced ?? "";
    displaced = undefined;
    putText(text);
  };
  watch(["language"], showNotes);
}

/** Shows the user's own text for a source, or else writes one. */
export function showSource({ input, text }: Source): void {
  if (text !== undefined) {
    putText(text);
  } else if (input.packed.length > MOST_WRITTEN_NUMBERS) {
    replace("", "");
  } else {
    replace(writeInput(input, "names"), undefined);
    written = box.value;
  }
}

/** Puts the caret at a line and a column of `text`, as far as the box can show it. */
export function pointAt(text: string, line: number, column: number): void {
  putText(text);
  if (held !== undefined) return;
  const before = box.value.split("\n").slice(0, line - 1);
  const offset = before.reduce((sum, each) => sum + each.length + 1, column - 1);
  // A text box scrolls to its caret when it gains the focus, but not when the caret is set.
  box.blur();
  box.setSelectionRange(offset, offset);
  box.focus();
}

function boxText(): string {
  return box.value || (held ?? "");
}

function putText(text: string): void {
  if (text.length > LONGEST_SHOWN_TEXT) replace("", text);
  else replace(text.replace(/\r\n?/g, "\n"), undefined);
}

function replace(shown: string, hidden: string | undefined): void {
  const old = boxText();
  if (old !== (hidden ?? shown) && old !== written && old.trim() !== "") displaced = old;
  if (box.value !== shown) box.value = shown;
  held = hidden;
  showNotes();
}

function showNotes(): void {
  const summary = held ? words().heldText(held.length) : words().heldInput;
  setText(byId("held"), held === undefined ? "" : summary);
  byId("restore-text").hidden = displaced === undefined || displaced === boxText();
}

/** Asked of the event's whole path, because an editor may have removed its target by now. */
function isEditable(target: EventTarget): boolean {
  return (
    target instanceof Element &&
    target.matches('textarea, input:not([type="range"]), [contenteditable], dialog')
  );
}
