// Brings in the checker, which has its own wasm so that the first picture need not wait for it.

import { byId } from "../dom.js";
import { loadChecker } from "../engine/check.js";
import url from "../engine/generated/checker_bg.wasm";
import { play } from "../player/player.js";
import { show } from "../session.js";
import { revealStage } from "../stage/stage.js";
import { state, watch } from "../state.js";
import { compile } from "../wasm-module.js";
import type { CheckerHost } from "./host.js";
import { mountChecker } from "./panel.js";

const host: CheckerHost = {
  currentInput: () => state.source.input,
  onInput: (listener) => watch(["source"], listener),
  onOpen(listener) {
    byId("check-tab").addEventListener("click", listener);
    if (!byId("check-panel").hidden) queueMicrotask(listener);
  },
  async show(input, how) {
    if (!(await show({ source: { input }, step: how.step }))) return;
    revealStage();
    if (how.play) play();
  },
};

export async function startChecker(): Promise<void> {
  await loadChecker(compile(url));
  mountChecker(byId("check-panel"), host);
}
