BACK = {0: (0, 1), 1: (0, -1), 2: (1, 0), 3: (-1, 0)}

def clamp(v, size):
  return max(0, min(v, size - 1))

def solution(n, m, x, y, queries):
  start, end = (x, y), (x, y)

  for command, dist in queries[::-1]:
    dr, dc = BACK[command]
    sr, sc = start[0] + dr * dist, start[1] + dc * dist
    er, ec = end[0] + dr * dist, end[1] + dc * dist

    # 벽에 붙어 있던 변은 그대로 둔다
    if command == 0 and start[1] == 0: sc = 0
    if command == 1 and end[1] == m - 1: ec = m - 1
    if command == 2 and start[1] == 0: sr = 0
    if command == 3 and end[0] == n - 1: er = n - 1

    if sr >= n or sc >= m or er < 0 or ec < 0:
      return 0

    start = (clamp(sr, n), clamp(sc, m))
    end = (clamp(er, n), clamp(ec, m))

  h = end[0] - start[0] + 1
  w = end[1] - start[1] + 1
  return h * w

print(solution(2, 2, 0, 0, [[2, 1], [0, 1], [1, 1], [0, 1], [2, 1]]))
print(solution(2, 5, 0, 1, [[3, 1], [2, 2], [1, 1], [2, 3], [0, 1], [2, 1]]))
