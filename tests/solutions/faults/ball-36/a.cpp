#include <algorithm>
#include <cstdint>
#include <vector>

using namespace std;

const int dx[4] = {0, 0, -1, 1};
const int dy[4] = {-1, 1, 0, 0};

long long solution(int n, int m, int x, int y, vector<vector<int>> queries) {
  auto fit = [](int64_t v, int64_t len) { return max<int64_t>(0, min(v, len - 1)); };
  int64_t x1 = x, x2 = x, y1 = y, y2 = y;

  while (!queries.empty()) {
    int d = queries.back()[0];
    int64_t w = queries.back()[1];
    queries.pop_back();

    // 반대 방향으로 평행이동
    int64_t nx1 = x1 - dx[d] * w, nx2 = x2 - dx[d] * w;
    int64_t ny1 = y1 - dy[d] * w, ny2 = y2 - dy[d] * w;

    // 벽에 닿아 있었다면 확장
    if (dx[d] < 0 && x1 == 0) nx1 = x1;
    if (dx[d] > 0 && x2 == n - 1) nx2 = x2;
    if (dy[d] < 0 && y1 == 0) ny1 = y1;
    if (dy[d] > 0 && y2 == m - 1) ny2 = y2;

    if (nx2 < 0 || nx1 > n - 1) return 0;
    if (ny2 < 0 || ny1 > m - 1) return 0;

    x1 = fit(nx1, n);
    x2 = fit(nx2, n);
    y1 = fit(ny1, m);
    y2 = fit(ny2, n);
  }
  return (x2 - x1 + 1) * (y2 - y1 + 1);
}
