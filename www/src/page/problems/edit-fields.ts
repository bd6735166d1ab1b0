// The parts that editors' forms are made of. Each has a key, so that it keeps the focus when the
// form is built again.

import { type Child, h } from "../lib/dom.js";
import { clamp } from "../lib/math.js";
import { editWords } from "./edit-words.js";

const PAGE = 8;

export function action(
  key: string,
  symbol: string,
  label: string,
  onclick: () => void,
  isPossible = true,
): HTMLElement {
  const properties = { "data-key": key, "aria-label": label, "aria-disabled": String(!isPossible) };
  return h(
    "button",
    { ...properties, title: label, onclick: () => isPossible && onclick() },
    symbol,
  );
}

export function textField(
  key: string,
  label: string,
  value: string,
  change: (text: string) => void,
): HTMLInputElement {
  const input = h("input", { value, autocomplete: "off", "data-key": key, "aria-label": label });
  // Later, so that Tab has moved the focus before the form is built again.
  input.onchange = () => void setTimeout(() => change(input.value.normalize("NFKC").trim()));
  return input;
}

/** Anything but digits becomes NaN, which Rust refuses with the field's name. */
export function readNumber(text: string): number {
  return /^-?(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(",", "")) : Number.NaN;
}

export function numberField(
  key: string,
  label: string,
  value: number,
  change: (value: number) => void,
): HTMLInputElement {
  const input = textField(key, label, String(value), (text) => change(readNumber(text)));
  input.inputMode = "numeric";
  return input;
}

export function labelled(label: string, input: HTMLElement): HTMLElement {
  return h("label", { className: "field" }, label, input);
}

/** Shows a long list a few rows at a time. */
export class Pager {
  private first = 0;

  constructor(private readonly refresh: () => void) {}

  reveal(index: number): void {
    this.first = index - (index % PAGE);
  }

  render(count: number, row: (index: number) => Child[]): Child[] {
    this.reveal(clamp(this.first, 0, Math.max(0, count - 1)));
    const rows = Array.from({ length: Math.min(PAGE, count - this.first) }, (_, offset) =>
      h("div", { className: "edit-row" }, ...row(this.first + offset)),
    );
    if (count <= PAGE) return rows;
    const turn = (index: number): void => {
      this.reveal(clamp(index || 0, 0, count - 1));
      this.refresh();
    };
    const { earlierPage, laterPage, goTo } = editWords();
    const pager = [
      action("earlier", "‹", earlierPage, () => turn(this.first - PAGE), this.first > 0),
      labelled(
        goTo(count),
        numberField("page", goTo(count), this.first + 1, (number) => turn(number - 1)),
      ),
      action("later", "›", laterPage, () => turn(this.first + PAGE), this.first + PAGE < count),
    ];
    return [...rows, h("div", { className: "edit-row" }, ...pager)];
  }
}
