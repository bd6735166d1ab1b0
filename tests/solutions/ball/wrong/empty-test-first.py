def solution(n, m, x, y, queries):
    top, bottom, left, right = x, x, y, y
    for command, dx in queries[::-1]:
        if top >= n or bottom < 0 or left >= m or right < 0:
            return 0
        if command == 0:
            right = min(m - 1, right + dx)
            if left != 0:
                left += dx
        elif command == 1:
            left = max(0, left - dx)
            if right != m - 1:
                right -= dx
        elif command == 2:
            bottom = min(n - 1, bottom + dx)
            if top != 0:
                top += dx
        else:
            top = max(0, top - dx)
            if bottom != n - 1:
                bottom -= dx
    return (bottom - top + 1) * (right - left + 1)
