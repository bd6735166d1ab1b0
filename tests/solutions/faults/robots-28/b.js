const getPath = (stops) => {
  let [row, col] = stops[0];
  const path = [`${row} ${col}`];

  stops.slice(1).forEach(([endRow, endCol]) => {
    while (row !== endRow || col !== endCol) {
      if (row > endRow) row -= 1;
      else if (row < endRow) row += 1;
      else if (col > endCol) col -= 1;
      else col += 1;
      path.push(`${row} ${col}`);
    }
  });
  return path;
};

// 두 번 이상 나온 좌표의 종류 수
const countDanger = (cells) => {
  const duplicated = cells.filter((cell, i) => cells.indexOf(cell) !== i);
  return duplicated.length;
};

function solution(points, routes) {
  const paths = routes.map((route) => getPath(route.map((v) => points[v - 1])));
  const endTime = Math.max(...paths.map((path) => path.length));
  let answer = 0;

  for (let t = 0; t < endTime; t++) {
    const moving = paths.filter((path) => t < path.length);
    answer += countDanger(moving.map((path) => path[t]));
  }
  return answer;
}
