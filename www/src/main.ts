// Starts the page: the first picture as soon as possible, and the rest after it.

import type { CheckerHost } from "./check/host.js";
import { copyText } from "./clipboard.js";
import { byId } from "./dom.js";
import { loadWasm } from "./engine/wasm.js";
import { mountKeys } from "./keys.js";
import { notify } from "./notice.js";
import { mountAnswer } from "./panels/answer.js";
import { mountCode } from "./panels/code.js";
import { mountFrame, translatePage } from "./panels/frame.js";
import { mountStepPanels } from "./panels/step.js";
import { mountInputPanel } from "./paste/panel.js";
import { play, seek } from "./player/player.js";
import { mountTimeline } from "./player/timeline.js";
import { mountTransport } from "./player/transport.js";
import { show } from "./session.js";
import { followAddress, isEmbedded, openAddress, pageUrl, shownNow } from "./share/address.js";
import { linkInput, writeLink } from "./share/link.js";
import { mountControls } from "./stage/controls.js";
import { mountStage, revealStage } from "./stage/stage.js";
import { state, watch } from "./state.js";
import { startTheme } from "./theme.js";
import { wasmModule } from "./wasm-module.js";
import { words } from "./words.js";

const checkerHost: CheckerHost = {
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

async function openShareDialog(): Promise<void> {
  seek(state.step);
  await (await import("./share/dialog.js")).openShareDialog();
}

async function copyLink(): Promise<void> {
  if (await linkInput(state.source)) await copyText(pageUrl() + (await writeLink(shownNow())));
  else await openShareDialog();
}

async function start(): Promise<void> {
  document.body.classList.toggle("embedded", isEmbedded);
  startTheme();
  translatePage();
  try {
    await loadWasm(await wasmModule);
  } catch (error) {
    notify(words().wasmFailed((error as Error).message), "problem");
    return;
  }
  await openAddress();

  document.body.classList.add("ready");
  mountFrame();
  mountControls();
  mountTransport();
  mountAnswer();
  mountStepPanels();
  mountInputPanel();
  mountTimeline();
  mountStage();
  mountKeys();
  followAddress();
  byId("copy-link").onclick = copyLink;
  byId("export").onclick = openShareDialog;
  byId("edit").onclick = async () => (await import("./edit/editing.js")).toggleEditing();

  mountCode();
  (await import("./stage/gestures.js")).mountGestures();
  if (!isEmbedded)
    (await import("./check/panel.js")).mountChecker(byId("check-panel"), checkerHost);
  document.body.dataset.complete = "";
}

// Parts of the page are fetched when they are first needed, and that can fail at any time.
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof TypeError && /import|module/i.test(reason.message))
    notify(words().partFailed, "problem");
});

void start();
