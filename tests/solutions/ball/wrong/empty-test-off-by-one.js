const solution = (n, m, x, y, queries) => {
  const box = { top: x, bottom: x, left: y, right: y };
  for (let i = queries.length - 1; i >= 0; i--) {
    const [command, dx] = queries[i];
    switch (command) {
      case 0:
        if (box.left > 0) box.left += dx;
        box.right = Math.min(box.right + dx, m - 1);
        break;
      case 1:
        if (box.right < m - 1) box.right -= dx;
        box.left = Math.max(box.left - dx, 0);
        break;
      case 2:
        if (box.top > 0) box.top += dx;
        box.bottom = Math.min(box.bottom + dx, n - 1);
        break;
      default:
        if (box.bottom < n - 1) box.bottom -= dx;
        box.top = Math.max(box.top - dx, 0);
    }
    if (box.top > n || box.bottom < 0 || box.left > m || box.right < 0) return 0;
  }
  return BigInt(box.bottom - box.top + 1) * BigInt(box.right - box.left + 1);
};
