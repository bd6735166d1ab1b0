import { readFileSync } from "node:fs";

export function readCases(name) {
  return JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8"));
}

/** An input's values in the order of `solution`'s parameters. */
export function argumentsOf({ n, m, x, y, queries, points, routes }) {
  return queries ? [n, m, x, y, queries] : [points, routes];
}
