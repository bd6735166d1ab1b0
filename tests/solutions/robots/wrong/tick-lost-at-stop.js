function solution(points, routes) {
  let robots = routes.map(([start, ...stops]) => ({ at: [...points[start - 1]], stops }));
  let cells = robots.map((robot) => robot.at.join());
  let answer = 0;
  while (robots.length > 0) {
    answer += new Set(cells.filter((cell, index) => cells.indexOf(cell) < index)).size;
    cells = [];
    for (const { at, stops } of robots) {
      const goal = points[stops[0] - 1];
      const axis = [0, 1].find((axis) => at[axis] !== goal[axis]);
      if (axis === undefined) {
        stops.shift();
        continue;
      }
      at[axis] += Math.sign(goal[axis] - at[axis]);
      cells.push(at.join());
    }
    robots = robots.filter((robot) => robot.stops.length > 0);
  }
  return answer;
}
