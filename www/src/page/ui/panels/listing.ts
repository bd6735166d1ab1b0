// A listing whose lines light up, each with its values under it.

import { fill, h } from "../../lib/dom.js";

interface Line {
  text: string;
  marks: string[];
}

function readLines(listing: string): Line[] {
  return listing
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [text = "", marks = ""] = line.split(/ +(?:#|\/\/) (?=@)/);
      return { text, marks: marks.match(/[\w-]+/g) ?? [] };
    });
}

export function plainListing(listing: string): string {
  return readLines(listing)
    .map(({ text }) => `${text}\n`)
    .join("");
}

export class ListingView {
  private lines: (Line & { element: HTMLElement })[] = [];

  /** `box` is positioned, and may scroll. */
  constructor(private readonly box: HTMLElement) {}

  show(listing: string): void {
    this.lines = readLines(listing).map((line) => {
      const element = h("span", {}, `${line.text}\n`);
      element.style.setProperty("--indent", `${line.text.search(/\S|$/)}ch`);
      return { ...line, element };
    });
    fill(this.box, ...this.lines.map(({ element }) => element));
  }

  /** `isRushed` moves the listing only when it must, because one that jumps about cannot be read. */
  light(lit: Record<string, string>, isRushed = false): void {
    const { box, lines } = this;
    for (const [index, { marks, element }] of lines.entries()) {
      const mark = marks.find((name) => name in lit);
      element.classList.toggle("active", mark !== undefined);
      // A statement of several lines has its values under the last.
      element.dataset.values = (mark && !lines[index + 1]?.marks.includes(mark) && lit[mark]) || "";
    }
    const active = box.querySelectorAll<HTMLElement>(".active");
    const [first, last] = [active[0], active[active.length - 1]];
    if (!first || !last) return;
    const endOf = (line: HTMLElement): number =>
      line.offsetTop + line.offsetHeight - box.clientHeight;
    if (isRushed && first.offsetTop >= box.scrollTop && endOf(first) <= box.scrollTop) return;
    box.scrollTop = Math.min(first.offsetTop, Math.max(box.scrollTop, endOf(last)));
  }
}
