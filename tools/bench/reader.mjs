// How the reader's CPU time and memory grow with the text.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ms, printTable } from "./report.mjs";
import { TEXTS } from "./texts.mjs";

const READ_ONCE = fileURLToPath(new URL("read-once.mjs", import.meta.url));

/** @type {(name: string, scale: number) => { first: number, best: number, memory: number }} */
function cost(name, scale) {
  const output = execFileSync(process.execPath, [READ_ONCE, name, String(scale)]);
  return JSON.parse(output.toString());
}

export function benchReader() {
  const times = (/** @type {number} */ ratio) => `${ratio.toFixed(1)} ×`;
  const rows = Object.keys(TEXTS).map((name) => {
    const [tenth, whole] = [cost(name, 1), cost(name, 10)];
    const ratios = [whole.best / tenth.best, whole.first / tenth.first, whole.memory];
    return [name, ms(tenth.best), ms(whole.best), ...ratios.map(times)];
  });
  printTable(
    ["Text", "A tenth of it", "All of it", "Growth", "Growth, first reading", "Memory over text"],
    rows,
  );
}
