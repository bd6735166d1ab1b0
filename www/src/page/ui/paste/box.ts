// The paste box and its buttons. A whole input that is pasted replaces the text, and a fragment is
// inserted.

import { LONGEST_SHOWN_TEXT } from "../../app/clipboard.js";
import { show } from "../../app/session.js";
import { state } from "../../app/state.js";
import { byId } from "../../lib/dom.js";
import {
  box,
  clearButton,
  mountText,
  noteTyping,
  putText,
  rememberBox,
  restoreText,
  showText,
  usersText,
} from "./text.js";

export { showSource } from "./text.js";

const loading = (): Promise<typeof import("./load.js")> => import("./load.js");

export function mountBox(load: (text: string) => void): void {
  const takeWhole = (text: string): void => {
    showText(text);
    load(text);
  };
  /** The browser inserts first, so that its own undo knows of a fragment. */
  const judgeInsertion = async (text: string): Promise<void> => {
    const takeBack = rememberBox();
    await new Promise((resolve) => box.addEventListener("input", resolve, { once: true }));
    const inserted = box.value;
    const isWhole = await (await loading()).isWholeInput(text);
    if (box.value !== inserted) return;
    if (!isWhole) return load(inserted);
    takeBack();
    takeWhole(text);
  };
  const receive = (event: Event, text: string): void => {
    const isInserted = event.target === box && event.isTrusted && text.length <= LONGEST_SHOWN_TEXT;
    if (isInserted) return void judgeInsertion(text);
    event.preventDefault();
    takeWhole(text);
  };

  mountText();
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const isForAnother = event.target !== box && event.composedPath().some(isEditable);
    if (text && !event.defaultPrevented && !isForAnother) receive(event, text);
  });
  box.onbeforeinput = (event) => {
    if (event.data && isPasteInDisguise(event)) receive(event, event.data);
  };
  box.oninput = async () => {
    noteTyping();
    (await loading()).reviewRefusal();
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) byId("load").click();
  };
  byId("load").onclick = () => {
    const text = usersText();
    // The page's own writing holds nothing new, and not the stated answer.
    if (text === undefined) void show({ source: { ...state.source } });
    else load(text);
  };
  byId("restore-text").onclick = async () => {
    restoreText();
    (await loading()).forgetRefusal();
  };
  clearButton.onclick = async () => {
    putText("");
    box.focus();
    (await loading()).forgetReading();
  };
}

/** A drop comes with no paste event, and a phone keyboard's clipboard types its text all at once. */
function isPasteInDisguise({ data, inputType }: InputEvent): boolean {
  const text = data ?? "";
  if (inputType === "insertFromDrop" || text.length > LONGEST_SHOWN_TEXT) return true;
  const keepsSomeText = box.selectionEnd - box.selectionStart < box.value.length;
  return inputType === "insertText" && text.includes("]]") && keepsSomeText;
}

/** Asked of the event's whole path, because an editor may have removed its target by now. */
function isEditable(target: EventTarget): boolean {
  return (
    target instanceof Element &&
    target.matches('textarea, input:not([type="range"]), [contenteditable], dialog')
  );
}
