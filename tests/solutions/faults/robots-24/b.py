from collections import Counter, defaultdict

def solution(points, routes):
    point = {i: p for i, p in enumerate(points, 1)}
    timeline = defaultdict(list)  # 시간 -> 그 시간의 로봇 좌표들

    for route in routes:
        sec = 0
        for a, b in zip(route, route[1:]):
            x1, y1 = point[a]
            x2, y2 = point[b]
            sx = 1 if x1 < x2 else -1
            sy = 1 if y1 < y2 else -1
            # 도착 칸은 다음 구간의 출발 칸으로 기록된다
            for x in range(x1, x2, sx):
                timeline[sec].append((x, y1))
                sec += 1
            for y in range(y1, y2, sy):
                timeline[sec].append((x2, y))
                sec += 1
            timeline[sec].append((x2, y2))

    answer = 0
    for cells in timeline.values():
        once = set(cells)
        if len(once) == len(cells):  # 겹치는 좌표 없음
            continue
        answer += len([v for v in Counter(cells).values() if v > 1])
    return answer
