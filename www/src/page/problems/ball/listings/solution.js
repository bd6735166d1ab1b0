function solution(n, m, x, y, queries) {
  let [top, bottom] = [x, x]; // @start-rows
  let [left, right] = [y, y]; // @start-columns
  for (let i = queries.length - 1; i >= 0; i--) {
    const [command, dx] = queries[i];
    if (command === 0) {
      if (left > 0) left += dx; // @left-near
      right = Math.min(right + dx, m - 1); // @left-far
    } else if (command === 1) {
      if (right < m - 1) right -= dx; // @right-near
      left = Math.max(left - dx, 0); // @right-far
    } else if (command === 2) {
      if (top > 0) top += dx; // @up-near
      bottom = Math.min(bottom + dx, n - 1); // @up-far
    } else {
      if (bottom < n - 1) bottom -= dx; // @down-near
      top = Math.max(top - dx, 0); // @down-far
    }
    if (top > bottom || left > right) return 0; // @empty
  }
  const rows = BigInt(bottom - top + 1); // @rows
  return rows * BigInt(right - left + 1); // @area
}
