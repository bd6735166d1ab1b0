# Recursion 200,000 deep, imports that an editor added, printing, and tests at the bottom.
import sys
from dataclasses import dataclass
from tkinter import N
from typing import List

import numpy as np

sys.setrecursionlimit(10**6)
input = sys.stdin.readline


@dataclass
class Span:
    low: int
    high: int
    last: int


def undo(spans: List[Span], queries: List[List[int]]) -> int:
    if not queries:
        return (spans[0].high - spans[0].low + 1) * (spans[1].high - spans[1].low + 1)
    command, dx = queries.pop()
    span = spans[command // 2]
    if command % 2:
        span.low = max(span.low - dx, 0)
        span.high -= dx * (span.high != span.last)
    else:
        span.high = min(span.high + dx, span.last)
        span.low += dx * (span.low != 0)
    print(spans, queries)
    return 0 if span.low > span.high else undo(spans, queries)


def solution(n: int, m: int, x: int, y: int, queries: List[List[int]]) -> int:
    return undo([Span(y, y, m - 1), Span(x, x, n - 1)], queries)


print(solution(1, 2, 0, 0, [[0, 1]]))

if __name__ == "__main__":
    print(solution(*eval(input())))
