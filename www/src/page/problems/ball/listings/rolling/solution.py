def solution(n, m, x, y, queries):
  def hits(r, c):  # @start
    for command, dx in queries:
      if command == 0:
        c = max(c - dx, 0)  # @left
      elif command == 1:
        c = min(c + dx, m - 1)  # @right
      elif command == 2:
        r = max(r - dx, 0)  # @up
      else:
        r = min(r + dx, n - 1)  # @down
    return r == x and c == y  # @end
  return sum(hits(r, c)
    for r in range(n) for c in range(m))
