// What the page says about the current step: the sentence, the figures and the list.

import { changeView } from "../../app/session.js";
import { state, watch } from "../../app/state.js";
import { byId, fill, h, setText } from "../../lib/dom.js";
import { nodesOf } from "../../lib/rich-text.js";
import { seek } from "../player/player.js";
import { revealStage, showSpotlight } from "../stage/stage.js";
import { VirtualList } from "./virtual-list.js";

/** Nobody reads faster, and writing less often leaves the frame to the picture. */
const PLAYING_INTERVAL_MS = 90;

/** Calls `render` for every step while paused, and for as many as can be read while playing. */
export function watchStep(render: () => void): void {
  let renderedAt = 0;
  let renderedScene = state.scene;
  let pending: ReturnType<typeof setTimeout> | undefined;
  const now = (): void => {
    clearTimeout(pending);
    pending = undefined;
    renderedAt = performance.now();
    renderedScene = state.scene;
    render();
  };
  watch(["scene", "step", "playing", "hidden", "language"], () => {
    const wait = renderedAt + PLAYING_INTERVAL_MS - performance.now();
    // The old scene is about to be freed, so nothing may go on showing it.
    if (!state.playing || wait <= 0 || state.scene !== renderedScene) now();
    else pending ??= setTimeout(now, wait);
  });
}

export function mountStepPanels(): void {
  const list = new VirtualList(byId("list"));
  // The list goes first: it scrolls, which would lay out whatever had been changed before it.
  watchStep(() => showList(list));
  watchStep(showSentence);
  watchStep(showFacts);
}

function showSentence(): void {
  const say = byId("say");
  // A screen reader could not keep up with playing.
  say.ariaLive = state.playing ? "off" : "polite";
  fill(say, ...nodesOf(state.scene.sentence(state.step, state.hidden)));
}

function showFacts(): void {
  const facts = state.scene.facts(state.step, state.hidden);
  const rows = facts.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  fill(byId("facts"), ...rows);
}

function showList(list: VirtualList): void {
  const { scene, step, hidden } = state;
  const count = scene.list.count(step, hidden);
  const row = (index: number) => scene.list.row(index, step, hidden);
  byId("list").hidden = count === 0;
  list.show({
    count,
    current: scene.list.current(step),
    row,
    choose: async (index) => {
      const chosen = row(index);
      seek(chosen.step);
      if (chosen.view) await changeView(chosen.view);
      showSpotlight();
      revealStage();
    },
  });
  setText(byId("list-title"), scene.list.title());
  setText(byId("list-empty"), count === 0 ? scene.list.empty(hidden) : "");
}
