function solution(points, routes) {
  const paths = routes.map((route) => {
    let [r, c] = points[route[0] - 1];
    const path = [`${r},${c}`];
    for (const stop of route.slice(1)) {
      const [toR, toC] = points[stop - 1];
      while (r !== toR || c !== toC) {
        if (c !== toC) c += Math.sign(toC - c);
        else r += Math.sign(toR - r);
        path.push(`${r},${c}`);
      }
    }
    return path;
  });

  let answer = 0;
  const ticks = Math.max(...paths.map((path) => path.length));
  for (let tick = 0; tick < ticks; tick++) {
    const counts = new Map();
    for (const path of paths) {
      const cell = path[tick];
      if (cell) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    answer += [...counts.values()].filter((count) => count > 1).length;
  }
  return answer;
}
