// Brings a form up to date without replacing its controls. A button that is replaced loses the
// click that is on its way, and a field loses its selection.

import type { Child } from "../../lib/dom.js";

type Field = HTMLInputElement | HTMLSelectElement;

/** Makes the children of `parent` like `children`. A field that `isHeld` keeps what is in it. */
export function patch(parent: Element, children: Child[], isHeld: (field: Field) => boolean): void {
  const wanted = children.flatMap((child) =>
    typeof child === "string" ? new Text(child) : child || [],
  );
  const present = [...parent.childNodes];
  for (const [index, fresh] of wanted.entries()) {
    const old = present[index];
    if (!old) parent.append(fresh);
    else if (old instanceof HTMLElement && isSameControl(old, fresh)) renew(old, fresh, isHeld);
    else if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  for (const spare of present.slice(wanted.length)) spare.remove();
}

function isSameControl(old: HTMLElement, fresh: Node): fresh is HTMLElement {
  return (
    fresh instanceof HTMLElement &&
    old.tagName === fresh.tagName &&
    old.dataset.key === fresh.dataset.key
  );
}

function renew(old: HTMLElement, fresh: HTMLElement, isHeld: (field: Field) => boolean): void {
  const wasSelected = isWhollySelected(old);
  for (const { name } of [...old.attributes])
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const { onclick, oninput, onchange } = fresh;
  Object.assign(old, { onclick, oninput, onchange });
  const { value } = fresh as Field;
  patch(old, [...fresh.childNodes], isHeld);

  if (!(old instanceof HTMLInputElement || old instanceof HTMLSelectElement)) return;
  if (old.value !== value && !isHeld(old)) old.value = value;
  // After Tab the next key replaces the text, even if that has just changed.
  if (wasSelected && old instanceof HTMLInputElement) old.select();
}

function isWhollySelected(element: Element): boolean {
  return (
    element instanceof HTMLInputElement &&
    element === document.activeElement &&
    element.selectionStart === 0 &&
    element.selectionEnd === element.value.length
  );
}
