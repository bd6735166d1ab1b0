from collections import defaultdict

def solution(points, routes):
    answer = 0
    dic = {}
    for i in range(len(points)):
        dic[i+1] = points[i]

    visited = defaultdict(int)
    for route in routes:
        x, y = dic[route[0]]
        time = 0
        visited[(time, x, y)] += 1 # 출발 지점도 체크

        for i in range(1, len(route)):
            ex, ey = dic[route[i]]
            # r 좌표 먼저
            while x < ex:
                x += 1
                time += 1
                visited[(time, x, y)] += 1
            while x > ex:
                x -= 1
                visited[(time, x, y)] += 1
                time += 1
            # 그 다음 c 좌표
            while y < ey:
                y += 1
                time += 1
                visited[(time, x, y)] += 1
            while y > ey:
                y -= 1
                visited[(time, x, y)] += 1
                time += 1

    for key in visited:
        if visited[key] >= 2:
            answer += 1
    return answer
