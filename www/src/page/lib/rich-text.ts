// Emphasis in the page's own sentences, for both the DOM and the canvas. Users' text must be `verbatim`.

import { type Child, h } from "./dom.js";

/** Text in which `*this*` is strong, `^this^` is a danger and `~this~` is good news. */
export type RichText = string;

export interface Run {
  text: string;
  tone: "strong" | "danger" | "good" | undefined;
}

const TONES: Record<string, Run["tone"]> = { "*": "strong", "^": "danger", "~": "good" };

const QUOTE = "\ue000";

/** Text in which no character marks emphasis. It cannot stand inside an emphasis. */
export function verbatim(text: string): RichText {
  return QUOTE + text.replaceAll(QUOTE, "") + QUOTE;
}

export function nodesOf(rich: RichText): Child[] {
  return runsOf(rich).map(({ text, tone }) => (tone ? h("b", { className: tone }, text) : text));
}

export function runsOf(rich: RichText): Run[] {
  const parts = rich
    .split(/(\ue000[^\ue000]*\ue000|\*.+?\*|\^.+?\^|~.+?~)/)
    .filter((part) => part !== "");
  return parts.map((part) => {
    const tone = TONES[part.charAt(0)];
    return { text: tone || part.startsWith(QUOTE) ? part.slice(1, -1) : part, tone };
  });
}
