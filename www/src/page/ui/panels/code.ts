// The method as code, with the lines of the current step highlighted.

import { copyText } from "../../app/clipboard.js";
import type { Listings } from "../../app/contract.js";
import { state, watch } from "../../app/state.js";
import { byId, fill, h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { watchStep } from "./step.js";

interface Line {
  text: string;
  marks: string[];
  element: HTMLElement;
}

const menu = byId<HTMLSelectElement>("code-language");
const box = byId("code");
let lines: Line[] = [];

export function mountCode(): void {
  menu.value = recall("code-language") ?? "";
  menu.value ||= "Python";
  menu.onchange = () => {
    remember("code-language", menu.value);
    void showListing();
  };
  byId("copy-code").onclick = () => copyText(`${lines.map(({ text }) => text).join("\n")}\n`);
  watch(["problem"], () => void showListing());
  watchStep(highlight);
}

async function showListing(): Promise<void> {
  const { problem } = state;
  const listings = await problem.listings();
  if (problem !== state.problem) return;
  lines = listings[menu.value as keyof Listings].trimEnd().split("\n").map(readLine);
  fill(box, ...lines.map(({ element }) => element));
  highlight();
}

export function plainListing(listing: string): string {
  return listing
    .split("\n")
    .map((line) => readLine(line).text)
    .join("\n");
}

function readLine(line: string): Line {
  const [text = "", marks = ""] = line.split(/ +(?:#|\/\/) (?=@)/);
  return { text, marks: marks.match(/\w+/g) ?? [], element: h("span", {}, `${text}\n`) };
}

function highlight(): void {
  const current = state.scene.codeMarks(state.step);
  const active = lines.filter(({ marks }) => marks.some((mark) => current.includes(mark)));
  for (const line of lines) line.element.classList.toggle("active", active.includes(line));
  const [first, last] = [active[0]?.element, active.at(-1)?.element];
  if (!first || !last) return;
  // While playing it moves only when it must; a listing that jumps about cannot be read.
  const isInView =
    first.offsetTop >= box.scrollTop &&
    first.offsetTop + first.offsetHeight <= box.scrollTop + box.clientHeight;
  if (state.playing && isInView) return;
  const bottom = last.offsetTop + last.offsetHeight - box.clientHeight;
  box.scrollTop = Math.min(first.offsetTop, Math.max(box.scrollTop, bottom));
}
