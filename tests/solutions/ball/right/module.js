// A module with an unused import, which prints at the top level and megabytes inside `solution`.
import { strictEqual } from "node:assert";
// biome-ignore lint/correctness/noUnusedImports: the habit under test.
import fs from "node:fs";

export const undo = ([low, high], shift, last) => [
  low === 0 && shift > 0 ? 0 : Math.max(low + shift, 0),
  high === last && shift < 0 ? last : Math.min(high + shift, last),
];

const countStarts = (n, m, x, y, queries) => {
  const spans = [
    [y, y],
    [x, x],
  ];
  for (const [command, dx] of queries.toReversed()) {
    const axis = command >> 1;
    spans[axis] = undo(spans[axis], command % 2 ? -dx : dx, [m, n][axis] - 1);
    console.log(spans, queries);
    process.stdout.write("-".repeat(1000));
    if (spans[axis][0] > spans[axis][1]) return 0n;
  }
  return spans.reduce((area, [low, high]) => area * BigInt(high - low + 1), 1n);
};

console.log("loaded");
strictEqual(countStarts(1, 2, 0, 0, [[0, 1]]), 2n);

export default (n, m, x, y, queries) => countStarts(n, m, x, y, queries);
