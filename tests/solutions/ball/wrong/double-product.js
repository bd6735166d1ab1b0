function solution(n, m, x, y, queries) {
  const spans = [
    { low: y, high: y, last: m - 1 },
    { low: x, high: x, last: n - 1 },
  ];
  for (const [command, dx] of queries.reverse()) {
    const span = spans[command >> 1];
    if (command % 2 === 0) {
      if (span.low !== 0) span.low += dx;
      span.high = Math.min(span.high + dx, span.last);
    } else {
      if (span.high !== span.last) span.high -= dx;
      span.low = Math.max(span.low - dx, 0);
    }
    if (span.low > span.high) return 0;
  }
  const [width, height] = spans.map(({ low, high }) => high - low + 1);
  return width * height;
}
