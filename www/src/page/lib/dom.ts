// Building and finding elements. Strings only ever become text nodes, never markup.

export type Child = Node | string | false | undefined;

type Properties<E> = Partial<Omit<E, "style">> & {
  [attribute: `${"aria" | "data"}-${string}`]: string;
};

/** `h("button", { className: "primary", onclick, "aria-label": "Play" }, "▶")` */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<HTMLElementTagNameMap[Tag]> = {} as never,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  fill(element, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element as E;
}

/** What was typed for a number, without full-width digits, separators or spaces round it. */
export function typedNumber({ value }: HTMLInputElement): string {
  return value.normalize("NFKC").replaceAll(",", "").trim();
}

/** Sets the text only if it differs, which spares the browser a layout on most frames. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Like `fill`, but the focus passes to the new element with the same `data-key` as the old. */
export function fillKeepingFocus(element: Element, ...children: Child[]): void {
  const focused = document.activeElement;
  const key = element.contains(focused) ? focused?.getAttribute("data-key") : undefined;
  // A focused field that is removed would report its change a second time.
  if (key && focused instanceof HTMLElement) focused.onchange = null;
  fill(element, ...children);
  if (key) element.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

export function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
