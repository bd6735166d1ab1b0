// A list of any length that only ever builds the rows in view.

import type { Row } from "../../app/contract.js";
import { h, setText } from "../../lib/dom.js";
import { clamp } from "../../lib/math.js";

const ROW_HEIGHT = 28;
/** Browsers cap an element's height, so past this the scrollbar moves several rows a pixel. */
const TALLEST = 4_000_000;

export interface Rows {
  count: number;
  current: { first: number; count: number };
  row(index: number): Row;
  choose(index: number): void;
}

export class VirtualList {
  private rows: Rows | undefined;
  private readonly pane = h("div", { className: "rows" });
  private readonly track = h("div", {}, this.pane);
  private readonly elements: { row: HTMLElement; main: HTMLElement; aside: HTMLElement }[] = [];
  private height = 0;
  /** The row at the top; a fraction while it is partly scrolled away. */
  private top = 0;
  /** What this list last set the scroll position to, to tell the user's scrolling from its own. */
  private ownScroll = 0;

  /** `box` is a focusable element with the role "listbox". */
  constructor(private readonly box: HTMLElement) {
    box.append(this.track);
    box.onscroll = () => this.scrolled();
    box.onkeydown = (event) => this.press(event);
    new ResizeObserver(() => {
      this.height = box.clientHeight;
      this.pane.style.height = `${this.height}px`;
      if (this.rows) this.show(this.rows);
    }).observe(box);
  }

  /** Shows `rows`, scrolled so that the current ones are in view. */
  show(rows: Rows): void {
    if (rows.count !== this.rows?.count) {
      this.track.style.height = `${Math.min(rows.count * ROW_HEIGHT, TALLEST)}px`;
    }
    this.rows = rows;
    const { first, count } = rows.current;
    const fitting = this.height / ROW_HEIGHT;
    const isInView = first >= this.top && first + Math.max(1, count) <= this.top + fitting;
    const centred = first - Math.max(0, Math.floor((fitting - count) / 2));
    this.top = clamp(isInView ? this.top : centred, 0, this.lastTop());
    const scroll = Math.round((this.top / (this.lastTop() || 1)) * this.scrollRange());
    if (scroll !== this.ownScroll) this.box.scrollTop = scroll;
    this.ownScroll = scroll;
    this.render(rows);
  }

  private lastTop(): number {
    return Math.max(0, (this.rows?.count ?? 0) - this.height / ROW_HEIGHT);
  }

  private scrollRange(): number {
    return Math.max(1, Math.min((this.rows?.count ?? 0) * ROW_HEIGHT, TALLEST) - this.height);
  }

  private scrolled(): void {
    const scroll = this.box.scrollTop;
    if (!this.rows || Math.abs(scroll - this.ownScroll) < 1) return;
    this.ownScroll = scroll;
    this.top = clamp(scroll / this.scrollRange(), 0, 1) * this.lastTop();
    this.render(this.rows);
  }

  private press(event: KeyboardEvent): void {
    if (!this.rows || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    const { first, count } = this.rows.current;
    this.choose(event.key === "ArrowUp" ? first - 1 : first + count);
  }

  private choose(index: number): void {
    if (this.rows && index >= 0 && index < this.rows.count) this.rows.choose(index);
  }

  private render({ count, current, row }: Rows): void {
    const first = Math.floor(this.top);
    const needed = Math.min(count - first, Math.ceil(this.height / ROW_HEIGHT) + 1);
    while (this.elements.length < needed) this.addElement();
    for (const { row: spare } of this.elements.splice(needed)) spare.remove();
    this.pane.style.setProperty("--scrolled", `${Math.round((first - this.top) * ROW_HEIGHT)}px`);
    this.box.removeAttribute("aria-activedescendant");
    for (const [offset, element] of this.elements.entries()) {
      const index = first + offset;
      const { main, aside, tone = "" } = row(index);
      const isCurrent = index >= current.first && index < current.first + current.count;
      setText(element.main, main);
      setText(element.aside, aside);
      element.aside.className = tone;
      Object.assign(element.row, {
        ariaSelected: String(isCurrent),
        ariaPosInSet: String(index + 1),
        ariaSetSize: String(count),
        onclick: () => this.choose(index),
      });
      if (isCurrent) this.box.setAttribute("aria-activedescendant", element.row.id);
    }
  }

  private addElement(): void {
    const [main, aside] = [h("span"), h("span")];
    const row = h(
      "div",
      { role: "option", id: `${this.box.id}-${this.elements.length}` },
      main,
      aside,
    );
    this.elements.push({ row, main, aside });
    this.pane.append(row);
  }
}
