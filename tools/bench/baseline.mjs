// @ts-nocheck: indexing is left unchecked on purpose, as it is in a fast plain solution.
// What the benchmark compares with: careful plain JavaScript with no input checks.

/** @type {(n: number, m: number, x: number, y: number, queries: number[][]) => bigint} */
export function solveBall(n, m, x, y, queries) {
  let top = x,
    bottom = x,
    left = y,
    right = y;
  for (let i = queries.length - 1; i >= 0; i--) {
    const command = queries[i][0],
      dx = queries[i][1];
    if (command === 0) {
      if (left > 0) left += dx;
      right = Math.min(m - 1, right + dx);
    } else if (command === 1) {
      if (right < m - 1) right -= dx;
      left = Math.max(0, left - dx);
    } else if (command === 2) {
      if (top > 0) top += dx;
      bottom = Math.min(n - 1, bottom + dx);
    } else {
      if (bottom < n - 1) bottom -= dx;
      top = Math.max(0, top - dx);
    }
    if (top > bottom || left > right) return 0n;
  }
  return BigInt(bottom - top + 1) * BigInt(right - left + 1);
}

/**
 * @param {string} text The JSON array `[n, m, x, y, queries]`.
 */
export const solveBallText = (text) => solveBall(...JSON.parse(text));

/** @type {(points: number[][], routes: number[][]) => number} */
export function solveRobots(points, routes) {
  const side = 1 + Math.max(...points.flat());
  const stamps = new Int32Array(side * side);
  const rows = Int32Array.from(routes, (route) => points[route[0] - 1][0]);
  const columns = Int32Array.from(routes, (route) => points[route[0] - 1][1]);
  const next = new Int32Array(routes.length).fill(1);
  const onFloor = [...routes.keys()];
  let risks = 0;
  for (let stamp = 2; onFloor.length > 0; stamp += 2) {
    let kept = 0;
    for (const i of onFloor) {
      const cell = rows[i] * side + columns[i];
      if (stamps[cell] < stamp) stamps[cell] = stamp;
      else if (stamps[cell] === stamp) {
        stamps[cell]++;
        risks++;
      }
      if (next[i] === routes[i].length) continue;
      const goal = points[routes[i][next[i]] - 1];
      if (rows[i] !== goal[0]) rows[i] += rows[i] < goal[0] ? 1 : -1;
      else columns[i] += columns[i] < goal[1] ? 1 : -1;
      if (rows[i] === goal[0] && columns[i] === goal[1]) next[i]++;
      onFloor[kept++] = i;
    }
    onFloor.length = kept;
  }
  return risks;
}
