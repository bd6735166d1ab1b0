// The pieces that reports are made of. A learner's text only ever becomes a text node.

import { type Input, parametersOf, unpack } from "../../../../engine/input.js";
import { writeInput } from "../../../../engine/paste.js";
import { MOST_PRINTED } from "../../../../runners/sandbox/protocol.js";
import { copyText } from "../../../app/clipboard.js";
import { type Child, h } from "../../../lib/dom.js";
import type { Finding } from "../diagnose.js";
import type { CheckerHost } from "../host.js";
import { wordsOf } from "../problems.js";
import type { Trial } from "../trial.js";
import { words } from "../words.js";

/** The rest of a long argument is copied, but not shown. */
const MOST_SHOWN = 160;

export function title(text: string): HTMLElement {
  return h("h2", { className: "check-title" }, text);
}

export function paragraph(...children: Child[]): HTMLElement {
  return h("p", {}, ...children);
}

export function note(text: string): HTMLElement {
  return h("p", { className: "check-note" }, text);
}

export function button(text: string, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, text);
}

/** Focusable, so that it can be scrolled by keyboard. */
export function preformatted(text: string): HTMLElement {
  return h("pre", { tabIndex: 0 }, text);
}

export function mistakeCard(
  { code, step }: Finding,
  input: Input,
  host: CheckerHost,
  ...more: Child[]
): HTMLElement {
  const { mistakes, goTo } = wordsOf(input.problem);
  const [name, explanation] = mistakes[code] ?? [code];
  return h(
    "div",
    { className: "check-mistake check-stack", "data-mistake": code },
    paragraph(h("strong", {}, name)),
    paragraph(explanation),
    ...more,
    button(goTo(step), () => host.show(input, { step })),
  );
}

/** The judge's form for a test of one's own has a field for each argument and one for the answer. */
export function testCase({ input, right }: Trial): Child[] {
  const values = unpack(input);
  const rows = parametersOf(input.problem).map(({ name }, index) =>
    copyRow(name, JSON.stringify(values[index]).replaceAll("],", "], ")),
  );
  const everything = (): string => `${writeInput(input, "names").trimEnd()}\nexpected = ${right}\n`;
  return [
    h(
      "div",
      { className: "card-head" },
      h("h3", {}, words().addAsTest),
      button(words().copyAll, () => copyText(everything())),
    ),
    h("table", { className: "check-case" }, h("tbody", {}, ...rows, copyRow("return", `${right}`))),
  ];
}

function copyRow(name: string, text: string): HTMLElement {
  const copy = button(words().copy, () => copyText(text));
  copy.ariaLabel = words().copyOne(name);
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  return h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, shown), h("td", {}, copy));
}

export function printedOutput({ printed }: Trial): Child[] {
  if (!printed) return [];
  const caption =
    printed.length < MOST_PRINTED ? words().printed : words().printedStart(MOST_PRINTED);
  return [h("h3", {}, caption), preformatted(printed.slice(0, MOST_PRINTED))];
}
