def solution(n, m, x, y, queries):
  top = bottom = x  # @start
  left = right = y  # @start
  for command, dx in reversed(queries):
    if command == 0:  # @left
      if left > 0: left += dx  # @left
      right = min(right + dx, m - 1)  # @left
    elif command == 1:  # @right
      if right < m - 1: right -= dx  # @right
      left = max(left - dx, 0)  # @right
    elif command == 2:  # @up
      if top > 0: top += dx  # @up
      bottom = min(bottom + dx, n - 1)  # @up
    else:  # @down
      if bottom < n - 1: bottom -= dx  # @down
      top = max(top - dx, 0)  # @down
    if top > bottom or left > right:  # @empty
      return 0  # @empty
  rows = bottom - top + 1  # @area
  return rows * (right - left + 1)  # @area
