// The keyboard shortcuts. panels/help.ts lists them.

import type { Shortcuts } from "../app/keys.js";
import { state } from "../app/state.js";
import { byId } from "../lib/dom.js";
import { toggleHidden } from "./panels/answer.js";
import { showHelp } from "./panels/frame.js";
import { seek, stepBy, togglePlay } from "./player/player.js";
import { zoomTimeline } from "./player/timeline.js";
import { jump, shiftSpeed } from "./player/transport.js";
import { isEmbedded } from "./share/address.js";
import { fit, panBy, zoomBy } from "./stage/stage.js";

export const SHORTCUTS: Shortcuts = {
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
  KeyE: () => isEmbedded || state.tab === "check" || byId("edit").click(),
  Slash: () => void showHelp(),
};
