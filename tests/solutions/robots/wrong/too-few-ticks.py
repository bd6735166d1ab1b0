def solution(points, routes):
    floors = [None] * 10001
    answer = 0
    for route in routes:
        r, c = points[route[0] - 1]
        path = [(r, c)]
        for stop in route[1:]:
            to_r, to_c = points[stop - 1]
            path += [(row, c) for row in range(r, to_r, 1 if r < to_r else -1)][1:]
            path += [(to_r, c)] * (r != to_r)
            path += [(to_r, column) for column in range(c, to_c, 1 if c < to_c else -1)][1:]
            path += [(to_r, to_c)] * (c != to_c)
            r, c = to_r, to_c
        for tick, cell in enumerate(path):
            floor = floors[tick] = floors[tick] or {}
            floor[cell] = floor.get(cell, 0) + 1
            answer += floor[cell] == 2
    return answer
