def solution(n, m, x, y, queries):
  top = bottom = x  # @start-rows
  left = right = y  # @start-columns
  for command, dx in reversed(queries):
    if command == 0:  # @left
      if left > 0: left += dx  # @left-near
      right = min(right + dx, m - 1)  # @left-far
    elif command == 1:  # @right
      if right < m - 1: right -= dx  # @right-near
      left = max(left - dx, 0)  # @right-far
    elif command == 2:  # @up
      if top > 0: top += dx  # @up-near
      bottom = min(bottom + dx, n - 1)  # @up-far
    else:  # @down
      if bottom < n - 1: bottom -= dx  # @down-near
      top = max(top - dx, 0)  # @down-far
    if top > bottom or left > right:  # @empty
      return 0  # @zero
  rows = bottom - top + 1  # @rows
  return rows * (right - left + 1)  # @area
