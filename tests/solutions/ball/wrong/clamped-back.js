function solution(n, m, x, y, queries) {
  const row = (value) => Math.max(0, Math.min(n - 1, value));
  const column = (value) => Math.max(0, Math.min(m - 1, value));
  let [top, bottom, left, right] = [x, x, y, y];
  for (const [command, dx] of queries.reverse()) {
    if (command === 0) [left, right] = [left && column(left + dx), column(right + dx)];
    if (command === 1)
      [left, right] = [column(left - dx), right < m - 1 ? column(right - dx) : right];
    if (command === 2) [top, bottom] = [top && row(top + dx), row(bottom + dx)];
    if (command === 3) [top, bottom] = [row(top - dx), bottom < n - 1 ? row(bottom - dx) : bottom];
    console.log("range", { top, bottom, left, right });
  }
  return BigInt(bottom - top + 1) * BigInt(right - left + 1);
}
