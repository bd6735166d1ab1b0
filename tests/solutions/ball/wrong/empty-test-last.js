function solution(n, m, x, y, queries) {
  const undo = ([low, high], shift, size) => [
    shift > 0 && low === 0 ? 0 : Math.max(low + shift, shift < 0 ? 0 : -Infinity),
    shift < 0 && high === size - 1 ? high : Math.min(high + shift, shift > 0 ? size - 1 : Infinity),
  ];
  let rows = [x, x];
  let columns = [y, y];
  while (queries.length > 0) {
    const [command, dx] = queries.pop();
    const shift = command % 2 === 0 ? dx : -dx;
    if (command < 2) columns = undo(columns, shift, m);
    else rows = undo(rows, shift, n);
  }
  if (rows[0] > rows[1] || columns[0] > columns[1]) return 0;
  return BigInt(rows[1] - rows[0] + 1) * BigInt(columns[1] - columns[0] + 1);
}
