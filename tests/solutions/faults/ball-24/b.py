def solution(n, m, x, y, queries):
    box = [x, y, x, y]  # 왼쪽 위, 오른쪽 아래

    while queries:
        cmd, d = queries.pop()

        if cmd == 0:  # 왼쪽으로 왔으니 오른쪽으로 되돌리기
            if box[1] > 0:
                if box[1] + d >= m:
                    return 0
                box[1] += d
            box[3] = min(box[3] + d, m - 1)
        elif cmd == 1:
            if box[3] < m - 1:
                if box[3] - d < 0:
                    return 0
                box[3] -= d
            box[1] = max(box[1] - d, 0)
        elif cmd == 2:
            if box[0] > 0:
                if box[0] + d >= n:
                    return 0
                box[0] += d
            box[2] = min(box[2] + d, n - 1)
        else:
            if box[2] < n - 1:
                if box[2] - d < 0:
                    return 0
                box[2] -= d
                box[0] = max(box[0] - d, 0)

    return (box[2] - box[0] + 1) * (box[3] - box[1] + 1)
