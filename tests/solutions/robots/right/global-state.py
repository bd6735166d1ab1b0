# State in globals and in a default argument, changed arguments, and a float for an answer.
import heapq
from collections import Counter, defaultdict, deque

answer = 0.0


def visit(tick, cell, floors=defaultdict(Counter)):
    global answer
    floors[tick][cell] += 1
    answer += floors[tick][cell] == 2


def solution(points, routes):
    while routes:
        stops = deque(routes.pop())
        r, c = points[stops.popleft() - 1]
        tick = 0
        visit(tick, (r, c))
        while stops:
            to_r, to_c = points[stops.popleft() - 1]
            while (r, c) != (to_r, to_c):
                if r != to_r:
                    r += 1 if r < to_r else -1
                else:
                    c += 1 if c < to_c else -1
                tick += 1
                visit(tick, (r, c))
    return answer
