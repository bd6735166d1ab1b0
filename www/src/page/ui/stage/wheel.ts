// Whether a turn of the wheel zooms. Where there is a page to scroll, that comes first.

import { words } from "../../app/words.js";
import { byId, setText } from "../../lib/dom.js";

const HINT_MS = 1400;

let fading: ReturnType<typeof setTimeout> | undefined;

/** A pinch on a touchpad arrives as the wheel with Ctrl. */
export function wheelZooms(event: WheelEvent): boolean {
  const { scrollHeight, clientHeight } = document.documentElement;
  const canScroll = window.top !== window || scrollHeight > clientHeight + 1;
  if (!canScroll || event.ctrlKey || event.metaKey) return true;
  const hint = byId("wheel-hint");
  setText(hint, words().wheelHint);
  clearTimeout(fading);
  fading = setTimeout(() => setText(hint, ""), HINT_MS);
  return false;
}
