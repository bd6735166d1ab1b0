function solution(n, m, x, y, queries) {
  let [r1, r2, c1, c2] = [x, x, y, y];
  for (const [command, dx] of queries.reverse()) {
    if (command === 0) [c1, c2] = [c1 === 0 ? 0 : c1 + dx, Math.min(c2 + dx, m - 1)];
    if (command === 1) [c1, c2] = [Math.max(c1 - dx, 0), c2 === m - 1 ? c2 : c2 - dx];
    if (command === 2) [r1, r2] = [r1 === 0 ? 0 : r1 + dx, Math.min(r2 + dx, n - 1)];
    if (command === 3) [r1, r2] = [Math.max(r1 - dx, 0), r2 === n - 1 ? r2 : r2 - dx];
    if (r1 < 0 || r2 >= n || c1 < 0 || c2 >= m) return 0;
  }
  return BigInt(r2 - r1 + 1) * BigInt(c2 - c1 + 1);
}
