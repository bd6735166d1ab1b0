from collections import Counter
from itertools import zip_longest


def leg(start, end):
    r, c = start
    cells = [(r, c)]
    while [r, c] != end:
        if r != end[0]:
            r += 1 if r < end[0] else -1
        else:
            c += 1 if c < end[1] else -1
        cells.append((r, c))
    return cells


def solution(points, routes):
    paths = []
    for route in routes:
        paths.append([])
        for a, b in zip(route, route[1:]):
            paths[-1] += leg(points[a - 1], points[b - 1])
    floors = (Counter(filter(None, cells)) for cells in zip_longest(*paths))
    return sum(count > 1 for floor in floors for count in floor.values())
