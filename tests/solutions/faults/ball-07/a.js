function countStarts(length, target, moves) {
  let from = target;
  let to = target;
  for (let i = moves.length - 1; i > 0; i--) {
    const move = moves[i];
    const keepFrom = move < 0 && from === 0;
    const keepTo = move > 0 && to === length - 1;
    if (!keepFrom) from -= move;
    if (!keepTo) to -= move;
    if (from >= length || to < 0) return 0;
    if (from < 0) from = 0;
    if (to >= length) to = length - 1;
  }
  return to - from + 1;
}

function solution(n, m, x, y, queries) {
  // 가로와 세로는 서로 독립
  const horizontal = queries.filter((q) => q[0] <= 1).map((q) => (q[0] === 0 ? -q[1] : q[1]));
  const vertical = queries.filter((q) => q[0] >= 2).map((q) => (q[0] === 2 ? -q[1] : q[1]));

  const rows = countStarts(n, x, vertical);
  const cols = countStarts(m, y, horizontal);
  return BigInt(rows) * BigInt(cols);
}
