def solution(points, routes):
	n, m = len(routes), len(routes[0])
	pos = [list(points[route[0]-1]) for route in routes]
	nxt = [1] * n
	alive = [True] * n

	def check():
		dic = {}
		for i in range(n):
			if alive[i]:
				k = (pos[i][0], pos[i][1])
				dic[k] = dic.get(k, 0) + 1
		return sum(1 for v in dic.values() if v >= 2)

	answer = check() # 0초
	while all(alive):
		for i in range(n):
			if nxt[i] == m: # 물류센터를 벗어남
				alive[i] = False
				continue
			tr, tc = points[routes[i][nxt[i]]-1]
			if pos[i][0] != tr:
				pos[i][0] += 1 if tr > pos[i][0] else -1
			elif pos[i][1] != tc:
				pos[i][1] += 1 if tc > pos[i][1] else -1
			if pos[i] == [tr, tc]:
				nxt[i] += 1
		answer += check()
	return answer
