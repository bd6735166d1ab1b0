import { byId } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { notify } from "./notice.js";
import { words } from "./words.js";

/** A longer text would freeze the page while a text box lays it out. */
export const LONGEST_SHOWN_TEXT = 100_000;

/** Copies, and says so. Where the clipboard is denied, hands the text over another way. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(words().copied);
  } catch {
    if (text.length > LONGEST_SHOWN_TEXT) {
      download("gridstep.txt", new Blob([text], { type: "text/plain" }));
      notify(words().savedInstead, "problem");
    } else {
      const box = byId<HTMLTextAreaElement>("copy-by-hand-text");
      box.value = text;
      byId<HTMLDialogElement>("copy-by-hand").showModal();
      box.select();
    }
  }
}
