// A range of steps as a Markdown table.

import { state } from "../../app/state.js";
import { sampleSteps } from "./sample.js";
import { shareWords } from "./words.js";

export const MOST_TABLE_STEPS = 50;

export function writeTable(first: number, last: number): string {
  const { scene, hidden } = state;
  const steps = sampleSteps(scene, hidden, first, last, MOST_TABLE_STEPS);
  const facts = steps.map((step) => new Map(scene.facts(step, hidden)));
  // Not every step has every fact.
  const labels = [...new Set(facts.flatMap((ofStep) => [...ofStep.keys()]))];
  const head = [shareWords().step, ...labels];
  const rows = steps.map((step, index) => [
    scene.caption(step),
    ...labels.map((label) => facts[index]?.get(label) ?? ""),
  ]);
  const table = [head, head.map(() => "---"), ...rows].map(writeRow).join("");
  if (steps.length > last - first) return table;
  return `${table}\n${escaped(shareWords().sampled(steps.length, first, last))}\n`;
}

function writeRow(cells: string[]): string {
  return `| ${cells.map(escaped).join(" | ")} |\n`;
}

/** Two ranges such as 0~4 would strike out what lies between them. */
function escaped(text: string): string {
  return text.replace(/[\\|~*_`<[]/g, "\\$&");
}
