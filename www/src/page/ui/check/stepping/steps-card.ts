// Under the stage: the learner's values beside the right ones, and what their code printed.

import type { Overlay, OverlayRow } from "../../../app/contract.js";
import { byId, fill, h, setText } from "../../../lib/dom.js";
import { words } from "../words.js";

export class StepsCard {
  private readonly card = byId("my-steps");
  private readonly frame = h("div", { className: "my-table", tabIndex: 0, role: "group" });
  private readonly caption = h("span", { className: "heading" });
  private readonly output = h("pre", { tabIndex: 0 });
  private readonly printed = h("div", { className: "my-printed" }, this.caption, this.output);
  private rows: HTMLElement[] = [];

  constructor() {
    this.card.append(this.frame, this.printed);
  }

  showTable(
    table: ReturnType<Overlay["table"]> | undefined,
    departure: number | undefined,
    choose: (step: number) => void,
  ): void {
    this.rows = (table?.rows ?? []).map((row, step) =>
      renderRow(row, step === departure, () => choose(step)),
    );
    const heads = (table?.head ?? []).map(([label, name]) =>
      h("th", { scope: "col" }, label, name && " ", name && h("code", {}, name)),
    );
    this.frame.hidden = !table;
    this.frame.ariaLabel = words().bothRuns;
    fill(
      this.frame,
      h("table", {}, h("thead", {}, h("tr", {}, ...heads, h("td"))), h("tbody", {}, ...this.rows)),
    );
  }

  /** Always or never for one run, so that the stage does not jump from step to step. */
  reserveForPrinting(prints: boolean): void {
    setText(this.caption, words().printedHere);
    this.printed.hidden = !prints;
    this.card.hidden = !prints && this.rows.length === 0;
  }

  showStep(step: number | undefined, printed: string): void {
    setText(this.output, printed);
    this.frame.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = this.rows[step ?? -1];
    if (!row) return;
    row.setAttribute("aria-current", "step");
    this.frame.scrollTop = row.offsetTop - this.frame.clientHeight + 1.6 * row.offsetHeight;
  }
}

function renderRow(
  { label, cells }: OverlayRow,
  isDeparture: boolean,
  onclick: () => void,
): HTMLElement {
  const differs = isDeparture || cells.some(([, right]) => right !== undefined);
  const values = cells.map(([mine, right]) =>
    right === undefined
      ? h("td", {}, mine)
      : h(
          "td",
          {},
          h("b", { className: "mine" }, mine),
          " ",
          h("b", { className: "true" }, right.startsWith("(") ? right : `(${right})`),
        ),
  );
  const status = h(
    "td",
    { className: differs ? "mine" : "true" },
    differs ? words().differs : words().same,
  );
  return h(
    "tr",
    { onclick, className: differs ? "differs" : "" },
    h("th", { scope: "row" }, label),
    ...values,
    status,
  );
}
