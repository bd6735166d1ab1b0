// The parts that editors' forms are made of. Each has a key, by which it is known again when the
// form is brought up to date. So a handler finds its element in the event, never in a closure.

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

/** Hands its text over on Enter, and when it is left. */
export function textField(
  key: string,
  label: string,
  value: string,
  change: (text: string, field: HTMLInputElement) => void,
): HTMLInputElement {
  return h("input", {
    defaultValue: value,
    autocomplete: "off",
    "data-key": key,
    "aria-label": label,
    onchange: ({ target }) => change(textOf(target), target as HTMLInputElement),
  });
}

function textOf(field: EventTarget | null): string {
  return (field as HTMLInputElement).value.normalize("NFKC").trim();
}

/** Anything but digits becomes NaN, which Rust refuses with the field's name. */
export function readNumber(text: string): number {
  return /^-?(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(",", "")) : Number.NaN;
}

export function numberField(
  key: string,
  label: string,
  value: number,
  change: (value: number, field: HTMLInputElement) => void,
): HTMLInputElement {
  const input = textField(key, label, String(value), (text, field) =>
    change(readNumber(text), field),
  );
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
    // The buttons stand above the rows, where a shorter page does not move them.
    return [
      h("div", { className: "edit-row" }, ...(count > PAGE ? this.buttons(count) : [])),
      h("div", { className: "edit-rows" }, ...rows),
    ];
  }

  private buttons(count: number): Child[] {
    const turn = (index: number): void => {
      this.reveal(clamp(index || 0, 0, count - 1));
      this.refresh();
    };
    const { earlierPage, laterPage, goTo } = editWords();
    const number = numberField("page", goTo(count), this.first + 1, () => {});
    // At each key: were it on leaving the field, a tap on a row would land on another page's.
    number.oninput = ({ target }) => turn(readNumber(textOf(target)) - 1);
    return [
      action("earlier", "‹", earlierPage, () => turn(this.first - PAGE), this.first > 0),
      labelled(goTo(count), number),
      action("later", "›", laterPage, () => turn(this.first + PAGE), this.first + PAGE < count),
    ];
  }
}
