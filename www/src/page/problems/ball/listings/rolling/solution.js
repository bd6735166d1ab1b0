function solution(n, m, x, y, queries) {
  let count = 0;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < m; j++) {
      let [r, c] = [i, j]; // @start
      for (const [command, dx] of queries) {
        if (command === 0)
          c = Math.max(c - dx, 0); // @left
        else if (command === 1)
          c = Math.min(c + dx, m - 1); // @right
        else if (command === 2)
          r = Math.max(r - dx, 0); // @up
        else r = Math.min(r + dx, n - 1); // @down
      }
      if (r === x && c === y) count++; // @end
    }
  }
  return count;
}
