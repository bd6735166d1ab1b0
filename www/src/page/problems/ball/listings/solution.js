function solution(n, m, x, y, queries) {
  let [top, bottom] = [x, x]; // @start
  let [left, right] = [y, y]; // @start
  for (let i = queries.length - 1; i >= 0; i--) {
    const [command, dx] = queries[i];
    if (command === 0) {
      if (left > 0) left += dx; // @left
      right = Math.min(right + dx, m - 1); // @left
    } else if (command === 1) {
      if (right < m - 1) right -= dx; // @right
      left = Math.max(left - dx, 0); // @right
    } else if (command === 2) {
      if (top > 0) top += dx; // @up
      bottom = Math.min(bottom + dx, n - 1); // @up
    } else {
      if (bottom < n - 1) bottom -= dx; // @down
      top = Math.max(top - dx, 0); // @down
    }
    if (top > bottom || left > right) return 0; // @empty
  }
  const rows = BigInt(bottom - top + 1); // @area
  return rows * BigInt(right - left + 1); // @area
}
