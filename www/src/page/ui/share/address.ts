// Keeps the address bar on what is shown. A new input is a new entry in the browser's history;
// a step or a change of view only rewrites the current one.

import { InputError } from "../../../engine/errors.js";
import { isSameInput } from "../../../engine/input.js";
import { notify } from "../../app/notice.js";
import { type Opening, show, trueStep } from "../../app/session.js";
import { state, watch } from "../../app/state.js";
import { words } from "../../app/words.js";
import { byId } from "../../lib/dom.js";
import { PROBLEMS } from "../../problems/list.js";
import { isEmbedLink, LinkError, linkInput, readLink, writeLink } from "./link.js";

/** Safari refuses more than 100 changes to the history in 10 seconds. */
const REWRITE_INTERVAL_MS = 120;
const PLAYING_REWRITE_INTERVAL_MS = 1000;

export const isEmbedded = isEmbedLink(location.hash);

/** The last input that was too large for a link, so that Back and Forward can still reach it. */
let unlinked: { key: number; opening: Opening } | undefined;
/** Counts Back and Forward. What was waiting to be written before one belongs to another entry. */
let travels = 0;
let writing = Promise.resolve();

export function shownNow(): Opening {
  const { source, scene, camera, hidden } = state;
  return { source, view: scene.view, step: trueStep(), camera, hidden };
}

export function pageUrl(): string {
  return location.href.replace(/#.*/, "");
}

/** Shows what the address holds. If that fails it says why, and shows an example if it must. */
export async function openAddress(): Promise<void> {
  const fragment = location.hash;
  const example = (): Opening => {
    const problem = PROBLEMS.find(
      ({ name }) => new URLSearchParams(fragment.slice(1)).get("p") === name,
    );
    return { source: (problem ?? PROBLEMS[0]).examples[0].source(), arrival: "link" };
  };
  try {
    if (unlinked && history.state === unlinked.key)
      await show({ ...unlinked.opening, arrival: "link" });
    else await show(fragment.length > 1 ? () => readLink(fragment) : example());
  } catch (error) {
    if (!(error instanceof LinkError || error instanceof InputError)) throw error;
    if (!state.scene) await show(example());
    notify(words()[error instanceof LinkError ? error.cause : "damagedLink"], "problem");
  }
  if (!state.scene) await show(example());
}

export function followAddress(): void {
  let last = { opening: shownNow(), arrival: state.arrival };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    write(last.opening, "replaceState");
  };

  watch(["source", "scene", "step", "playing", "camera", "hidden"], () => {
    const now = { opening: shownNow(), arrival: state.arrival };
    const [before, after] = [last.opening.source, now.opening.source];
    // A row of edits is one entry.
    const isNewEntry =
      before !== after &&
      now.arrival !== "link" &&
      !(now.arrival === "edit" && last.arrival === "edit") &&
      !isSameInput(before.input, after.input);
    if (isNewEntry && timer) flush();
    last = now;
    if (isNewEntry) write(now.opening, "pushState");
    else if (state.playing) timer ??= setTimeout(flush, PLAYING_REWRITE_INTERVAL_MS);
    else {
      clearTimeout(timer);
      timer = setTimeout(flush, Math.max(0, writtenAt + REWRITE_INTERVAL_MS - performance.now()));
    }
  });

  addEventListener("popstate", () => {
    travels++;
    clearTimeout(timer);
    timer = undefined;
    if (isEmbedLink(location.hash) === isEmbedded) void openAddress();
    else location.reload();
  });
}

let writtenAt = Number.NEGATIVE_INFINITY;

/** In order, although compressing an input takes a moment. */
function write(opening: Opening, how: "pushState" | "replaceState"): void {
  const travel = travels;
  writtenAt = performance.now();
  writing = writing.then(async () => {
    const url = pageUrl() + (await writeLink(opening));
    const fits = await linkInput(opening.source);
    byId<HTMLAnchorElement>("open-full").href = url;
    if (isEmbedded || travel !== travels) return;
    if (!fits) unlinked = { key: Math.random(), opening };
    try {
      history[how](fits ? null : unlinked?.key, "", url);
    } catch {
      // A sandboxed frame has no history to write to, and the page works without one.
    }
  });
}
