// What the address brings besides a link: the key to the local runners, and the results of a
// downloaded check. Both leave the address at once, so that no link, embed or export holds them.

import { recall, remember } from "../lib/storage.js";

const query = new URLSearchParams(location.search);

/** Kept for this tab, so that a reload does not lose it. */
export const runnerKey = query.get("key") ?? recall("runner-key", "sessionStorage");
export const downloadedResults = query.get("ran") ?? undefined;
/** Whether the page was opened to show a result: by a downloaded check, or by `gridstep check`. */
export const bringsResult = query.has("ran") || query.has("result");

export function clearArrival(): void {
  if (!query.has("key") && !bringsResult) return;
  if (runnerKey) remember("runner-key", runnerKey, "sessionStorage");
  const url = new URL(location.href);
  for (const name of ["key", "ran", "result"]) url.searchParams.delete(name);
  history.replaceState(null, "", url);
}
