// The keyboard shortcuts. panels/help.ts lists them.
//
// Keys are told by position (`code`), because a Korean layout turns N into ㅜ and, while the
// input method is on, reports every key as "Process".

import { byId } from "./dom.js";
import { toggleHidden } from "./panels/answer.js";
import { showHelp } from "./panels/frame.js";
import { seek, stepBy, togglePlay } from "./player/player.js";
import { zoomTimeline } from "./player/timeline.js";
import { jump, shiftSpeed } from "./player/transport.js";
import { isEmbedded } from "./share/address.js";
import { fit, panBy, zoomBy } from "./stage/stage.js";
import { state } from "./state.js";

const SHORTCUTS: Record<string, (shift: boolean) => void> = {
  Space: togglePlay,
  ArrowLeft: (shift) => stepBy(shift ? -10 : -1),
  ArrowRight: (shift) => stepBy(shift ? 10 : 1),
  Home: () => seek(0),
  End: () => seek(state.scene.lastStep),
  KeyP: () => jump("previous"),
  KeyN: () => jump("next"),
  KeyV: () => jump("end"),
  BracketLeft: () => shiftSpeed(-1),
  BracketRight: () => shiftSpeed(1),
  Equal: () => zoomBy(1),
  NumpadAdd: () => zoomBy(1),
  Minus: () => zoomBy(-1),
  NumpadSubtract: () => zoomBy(-1),
  Digit0: fit,
  KeyW: () => panBy(0, -1),
  KeyA: () => panBy(-1, 0),
  KeyS: () => panBy(0, 1),
  KeyD: () => panBy(1, 0),
  Comma: () => zoomTimeline(4),
  Period: () => zoomTimeline(1 / 4),
  KeyH: toggleHidden,
  KeyE: () => isEmbedded || byId("edit").click(),
  Slash: () => void showHelp(),
};

export function isTyping({ target }: Event): boolean {
  const typed = 'textarea, [contenteditable], input:not([type="range"], [type="checkbox"]), dialog';
  return target instanceof Element && target.closest(typed) !== null;
}

export function mountKeys(): void {
  // After a click on a button, Space should play rather than press that button again.
  let cameByKeyboard = true;
  addEventListener("pointerdown", () => {
    cameByKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") cameByKeyboard = true;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) || (cameByKeyboard && belongsToControl(event))) return;
    const shortcut = SHORTCUTS[event.code] ?? SHORTCUTS[event.key];
    if (!shortcut) return;
    event.preventDefault();
    shortcut(event.shiftKey);
  });
}

function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("select, pre")) return true;
  return code === "Space" && target.matches('button, summary, [type="checkbox"]');
}
