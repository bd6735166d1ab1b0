// A short message over the page.

import { byId } from "../lib/dom.js";

const BRIEF_MS = 2500;

let dismissal: ReturnType<typeof setTimeout> | undefined;

/** A confirmation goes away by itself. A problem stays until it is closed. */
export function notify(message: string, kind: "done" | "problem" = "done"): void {
  const notice = byId("notice");
  const dismiss = (): void => {
    notice.hidden = true;
  };
  // An open dialog covers everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.hidden = false;
  notice.dataset.kind = kind;
  byId("notice-text").textContent = message;
  byId("notice-close").onclick = dismiss;
  clearTimeout(dismissal);
  if (kind === "done") dismissal = setTimeout(dismiss, BRIEF_MS);
}
