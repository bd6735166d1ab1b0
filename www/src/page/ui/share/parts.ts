// What the dialog's sections are made of.

import { type Child, h } from "../../lib/dom.js";

export function button(id: string, label: string, onclick: () => unknown): HTMLElement {
  return h("button", { id, onclick }, label);
}

/** Something to be had, and the buttons that get it. */
export function offer(name: string, ...buttons: Child[]): HTMLElement {
  const group = { className: "offer", role: "group", "aria-label": name };
  return h("div", group, h("span", {}, name), ...buttons);
}
