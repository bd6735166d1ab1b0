// Sluggish even on tiny inputs: a whole new floor for every tick.
export default function solution(points, routes) {
  let robots = routes.map(([start, ...stops]) => ({ at: [...points[start - 1]], stops }));
  let answer = 0;
  while (robots.length > 0) {
    const floor = Array.from({ length: 101 }, () => Array(101).fill(0));
    for (const { at } of robots) floor[at[0]][at[1]]++;
    for (const row of floor) for (const count of row) if (count > 1) answer++;

    robots = robots.filter((robot) => robot.stops.length > 0);
    for (const { at, stops } of robots) {
      const goal = points[stops[0] - 1];
      const axis = at[0] !== goal[0] ? 0 : 1;
      at[axis] += Math.sign(goal[axis] - at[axis]);
      if (at[0] === goal[0] && at[1] === goal[1]) stops.shift();
    }
  }
  return answer;
}
