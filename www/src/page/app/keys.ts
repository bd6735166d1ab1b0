// Which key presses are shortcuts, and which belong to the control that has the focus.
//
// Keys are told by position (`code`), because a Korean layout turns N into ㅜ and, while the
// input method is on, reports every key as "Process".

export type Shortcuts = Record<string, (shift: boolean) => void>;

export function isTyping({ target }: Event): boolean {
  const typed = 'textarea, [contenteditable], input:not([type="range"], [type="checkbox"]), dialog';
  return target instanceof Element && target.closest(typed) !== null;
}

export function listenForKeys(shortcuts: Shortcuts): void {
  // After a click on a button, Space should play rather than press that button again.
  let cameByKeyboard = true;
  addEventListener("pointerdown", () => {
    cameByKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") cameByKeyboard = true;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) || (cameByKeyboard && belongsToControl(event))) return;
    const shortcut = shortcuts[event.code] ?? shortcuts[event.key];
    if (!shortcut) return;
    event.preventDefault();
    shortcut(event.shiftKey);
  });
}

function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("select")) return true;
  return code === "Space" && target.matches('button, summary, [type="checkbox"]');
}
