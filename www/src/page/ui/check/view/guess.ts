// "My answer was …": for any language, the known mistakes that give a number on the current input.

import { answerOf, type Input, isSameInput } from "../../../../engine/input.js";
import { watch } from "../../../app/state.js";
import { type Child, fill, h, setText } from "../../../lib/dom.js";
import { mistakesGiving } from "../diagnose.js";
import type { CheckerHost } from "../host.js";
import { words } from "../words.js";
import { mistakeCard, paragraph } from "./parts.js";

export function guessSection(host: CheckerHost): HTMLElement {
  const heading = h("h2");
  const label = h("label", { htmlFor: "my-answer" });
  const field = h("input", { id: "my-answer", autocomplete: "off", spellcheck: false });
  const submit = h("button");
  const results = h("div", { className: "check-stack", role: "status" });
  const form = h("form", { className: "row" }, field, submit);

  let asked: { text: string; input: Input } | undefined;
  function render(): void {
    setText(heading, words().guessTitle);
    setText(label, words().guessLabel);
    setText(submit, words().guess);
    fill(results, ...(asked ? lookUp(asked.text, asked.input, host) : []));
  }
  watch(["language"], render);

  form.onsubmit = (event) => {
    event.preventDefault();
    const input = host.currentInput();
    asked = input && { text: field.value, input };
    render();
    results.scrollIntoView({ block: "nearest" });
  };
  host.onInput(() => {
    const input = host.currentInput();
    // A jump to a step puts the same input on the stage again.
    if (!asked || (input && isSameInput(input, asked.input))) return;
    asked = undefined;
    render();
  });
  return h("div", { className: "check-guess check-stack" }, heading, label, form, results);
}

function lookUp(text: string, input: Input, host: CheckerHost): Child[] {
  // People copy answers with separators, a typographic minus, or a language's suffix.
  const plain = text
    .replace(/[\s,_]/g, "")
    .replace("−", "-")
    .replace(/(n|l+|\.0+)$/i, "");
  if (!/^[-+]?\d+$/.test(plain)) return [paragraph(words().notAnInteger)];
  const answer = BigInt(plain);
  if (answer === answerOf(input)) return [paragraph(words().guessIsRight)];

  const findings = mistakesGiving(answer, input);
  if (!findings) return [paragraph(words().guessTooLarge)];
  if (findings.length === 0) return [paragraph(words().guessNone)];
  const cards = findings.map((finding) => mistakeCard(finding, input, host));
  return [paragraph(words().guessSome(findings.length)), ...cards];
}
