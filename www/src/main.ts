// Starts the page: the first picture as soon as possible, and the rest after it.

import { copyText } from "./clipboard.js";
import { byId } from "./dom.js";
import { loadWasm } from "./engine/wasm.js";
import { mountKeys } from "./keys.js";
import { notify } from "./notice.js";
import { mountAnswer } from "./panels/answer.js";
import { mountCode } from "./panels/code.js";
import { mountFrame, translatePage } from "./panels/frame.js";
import { mountStepPanels } from "./panels/step.js";
import { importLoading, mountInputPanel } from "./paste/panel.js";
import { seek } from "./player/player.js";
import { mountTimeline } from "./player/timeline.js";
import { mountTransport } from "./player/transport.js";
import { followAddress, isEmbedded, openAddress, pageUrl, shownNow } from "./share/address.js";
import { linkInput, writeLink } from "./share/link.js";
import { mountControls } from "./stage/controls.js";
import { mountStage } from "./stage/stage.js";
import { state } from "./state.js";
import { startTheme } from "./theme.js";
import { wasmModule } from "./wasm-module.js";
import { words } from "./words.js";

/** The checker loads when its tab is opened, or else this long after the first picture. */
const CHECKER_DELAY_MS = 1000;

async function openShareDialog(): Promise<void> {
  seek(state.step);
  await (await import("./share/dialog.js")).openShareDialog();
}

async function copyLink(): Promise<void> {
  if (await linkInput(state.source)) await copyText(pageUrl() + (await writeLink(shownNow())));
  else await openShareDialog();
}

async function startCheckerWhenDue(): Promise<void> {
  await new Promise((resolve) => {
    byId("check-tab").addEventListener("click", resolve);
    setTimeout(resolve, CHECKER_DELAY_MS);
  });
  const { startChecker } = await import("./check/start.js");
  await startChecker().catch(reportWasmFailure);
}

function reportWasmFailure(error: unknown): void {
  notify(words().wasmFailed((error as Error).message), "problem");
}

async function start(): Promise<void> {
  document.body.classList.toggle("embedded", isEmbedded);
  startTheme();
  translatePage();
  try {
    await loadWasm(await wasmModule);
  } catch (error) {
    return reportWasmFailure(error);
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
  if (!isEmbedded) void startCheckerWhenDue();
  const [{ mountGestures }] = await Promise.all([import("./stage/gestures.js"), importLoading()]);
  mountGestures();
  document.body.dataset.complete = "";
}

// Parts of the page are fetched when they are first needed, and that can fail at any time.
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof TypeError && /import|module/i.test(reason.message))
    notify(words().partFailed, "problem");
});

void start();
