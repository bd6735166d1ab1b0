// What the address brings besides a link: the key to the local runners, the results of a downloaded
// check, and a lesson's wishes. All leave the address at once, so that no link or export holds them.

import { recall, remember } from "../lib/storage.js";

const query = new URLSearchParams(location.search);

/** Kept for this tab, so that a reload does not lose it. */
export const runnerKey = query.get("key") ?? recall("runner-key", "sessionStorage");
export const downloadedResults = query.get("ran") ?? undefined;
/** Whether the page was opened to show a result: by a downloaded check, or by `gridstep check`. */
export const bringsResult = query.has("ran") || query.has("result");
/** Opens My code, with an empty solution if it names a language. */
export const wantedTemplate = query.get("template");
/** The language of the lesson that led here. */
export const wantedLanguage = query.get("lang");

const NAMES = ["key", "ran", "result", "template", "lang"];

export function clearArrival(): void {
  if (!NAMES.some((name) => query.has(name))) return;
  if (runnerKey) remember("runner-key", runnerKey, "sessionStorage");
  const url = new URL(location.href);
  for (const name of NAMES) url.searchParams.delete(name);
  history.replaceState(null, "", url);
}
