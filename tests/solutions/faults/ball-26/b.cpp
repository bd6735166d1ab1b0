#include <vector>
#include <algorithm>
using namespace std;
typedef long long ll;

struct Rect {
	ll u, d, l, r;
};

ll N, M;

bool isValid(const Rect& a) {
	return a.u < N && a.d >= 0 && a.l < M && a.r >= 0;
}

// 쿼리 실행 직전에 있을 수 있는 범위
Rect goBack(Rect cur, int dir, ll len) {
	Rect prv = cur;
	switch (dir) {
	case 0:
		prv.l = (cur.l == 0) ? 0 : cur.l + len;
		prv.r = min(M - 1, cur.r + len);
		break;
	case 1:
		prv.l = max(0LL, cur.l - len);
		prv.r = (cur.r == M - 1) ? M - 1 : cur.r - len;
		break;
	case 2:
		prv.u = (cur.u == 0) ? 0 : cur.u + len;
		prv.d = min(N - 1, cur.d + len);
		break;
	case 3:
		prv.u = max(0LL, cur.u - len);
		prv.d = (cur.d == N - 1) ? N - 1 : cur.d - len;
		break;
	}
	return prv;
}

long long solution(int n, int m, int x, int y, vector<vector<int>> queries) {
	N = n;
	M = m;
	Rect now = { x, x, y, y };

	for (int i = (int)queries.size() - 1; i >= 0; i--) {
		if (!isValid(now)) return 0;
		now = goBack(now, queries[i][0], queries[i][1]);
	}

	return (now.d - now.u + 1) * (now.r - now.l + 1);
}
