def solution(n, m, x, y, queries):
    low, high, size = [y, x], [y, x], [m, n]
    for command, dx in reversed(queries):
        axis, backward = divmod(command, 2)
        if backward:
            if low[axis] - dx >= 0:
                low[axis] -= dx
            if high[axis] != size[axis] - 1:
                high[axis] -= dx
        else:
            if high[axis] + dx < size[axis]:
                high[axis] += dx
            if low[axis] != 0:
                low[axis] += dx
        if low[axis] >= size[axis] or high[axis] < 0:
            return 0
    return (high[0] - low[0] + 1) * (high[1] - low[1] + 1)
