function solution(points, routes) {
  let robots = routes.map((route) => {
    const stops = route.map((p) => points[p - 1]); // @start
    return [...stops[0], stops.reverse()]; // @start
  });
  let risks = 0;
  while (robots.length > 0) {
    const here = new Map();
    const moved = [];
    for (let [r, c, stops] of robots) {
      const cell = r * 10000 + c;
      here.set(cell, (here.get(cell) ?? 0) + 1); // @count
      if (here.get(cell) === 2) risks++; // @risk
      const isHere = (to) => to[0] === r && to[1] === c;
      while (stops.length && isHere(stops[stops.length - 1])) stops.pop();
      if (stops.length === 0) continue; // @leave
      const [toR, toC] = stops[stops.length - 1];
      if (r !== toR)
        r += Math.sign(toR - r); // @row
      else c += Math.sign(toC - c); // @column
      moved.push([r, c, stops]);
    }
    robots = moved;
  }
  return risks; // @end
}
