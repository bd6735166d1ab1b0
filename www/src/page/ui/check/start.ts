// Brings in the checker, which has its own wasm so that the first picture need not wait for it.

import { loadChecker } from "../../../engine/check.js";
import url from "../../../engine/generated/checker_bg.wasm";
import { show } from "../../app/session.js";
import { state, watch } from "../../app/state.js";
import { compile } from "../../app/wasm-module.js";
import { byId } from "../../lib/dom.js";
import { play } from "../player/player.js";
import { revealStage } from "../stage/stage.js";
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
