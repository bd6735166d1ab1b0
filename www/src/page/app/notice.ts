// A short message over the page.

import { byId } from "../lib/dom.js";
import { watch } from "./state.js";

const BRIEF_MS = 2500;

const notice = byId("notice");
let dismissal: ReturnType<typeof setTimeout> | undefined;

/**
 * A confirmation goes away by itself. A problem stays until it is closed, another input arrives, or
 * whoever reported it sees it mended and calls `dismissNotice`.
 */
export function notify(message: string, kind: "done" | "problem" = "done"): void {
  // An open dialog covers everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.hidden = false;
  notice.dataset.kind = kind;
  byId("notice-text").textContent = message;
  clearTimeout(dismissal);
  if (kind === "done") dismissal = setTimeout(close, BRIEF_MS);
}

/** Takes back the problem that is shown, if one is. */
export function dismissNotice(): void {
  if (notice.dataset.kind === "problem") close();
}

function close(): void {
  notice.hidden = true;
}

byId("notice-close").onclick = close;
addEventListener("keydown", ({ key }) => key === "Escape" && close(), { capture: true });
watch(["source"], dismissNotice);
