function solution(n, m, x, y, queries) {
  const area = { top: x, bottom: x, left: y, right: y };

  // command 번호 순서대로 되돌리는 함수
  const undo = [
    (d) => {
      if (area.left > 0) area.left += d;
      area.right = Math.min(area.right + d, m - 1);
    },
    (d) => {
      if (area.right < m - 1) area.right -= d;
      area.left = Math.max(area.left - d, 0);
    },
    (d) => {
      if (area.top > 0) area.top += d;
      area.bottom = Math.min(area.bottom + d, n - 1);
    },
    (d) => {
      if (area.bottom < n - 1) area.bottom -= d;
      area.top = Math.max(area.top - d, 0);
    },
  ];

  for (const [command, d] of [...queries].reverse()) {
    undo[command](d);
    if (area.top > area.bottom || area.left > area.right) {
      return 0;
    }
  }

  const height = area.bottom - area.top + 1;
  const width = area.right - area.left + 1;
  return BigInt(height) * BigInt(width);
}
