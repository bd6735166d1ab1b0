// Undeclared variables, one named like a worker's own, state that outlives a call, a helper added
// to Array, emptied arguments, and a Number in one branch but a BigInt in the other.
Array.prototype.area = function () {
  return this.reduce((area, [low, high]) => area * BigInt(high - low + 1), 1n);
};
let isEmpty = false;

function solution(n, m, x, y, queries) {
  if (typeof location !== "undefined") return -1;
  // biome-ignore lint/suspicious/noGlobalAssign: the habit under test.
  location = [
    [y, y],
    [x, x],
  ];
  while (queries.length > 0 && !isEmpty) {
    [command, dx] = queries.pop();
    span = location[command >> 1];
    last = (command < 2 ? m : n) - 1;
    if (command % 2 === 0) span.splice(0, 2, span[0] && span[0] + dx, Math.min(span[1] + dx, last));
    else span.splice(0, 2, Math.max(span[0] - dx, 0), span[1] === last ? last : span[1] - dx);
    isEmpty = span[0] > span[1];
  }
  return isEmpty ? 0 : location.area();
}
