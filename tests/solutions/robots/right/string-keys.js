// Heavy on the largest input: one string for every robot at every tick, in a global map.
const visits = new Map();

function visit(tick, r, c) {
  const key = `${tick}:${r}:${c}`;
  visits.set(key, (visits.get(key) ?? 0) + 1);
}

function solution(points, routes) {
  points.unshift(null);
  for (const route of routes) {
    let [r, c] = points[route.shift()];
    let tick = 0;
    visit(tick, r, c);
    for (const [toR, toC] of route.map((stop) => points[stop])) {
      while (r !== toR || c !== toC) {
        if (r !== toR) r += Math.sign(toR - r);
        else c += Math.sign(toC - c);
        visit(++tick, r, c);
      }
    }
  }
  return [...visits.values()].filter((count) => count > 1).length;
}

if (require.main === module) console.log(solution(...JSON.parse(process.argv[2])));
module.exports = solution;
