#include <algorithm>
#include <vector>
using namespace std;

long long solution(int n, int m, int x, int y,
    vector<vector<int>> queries) {
  long long top = x, bottom = x; // @start
  long long left = y, right = y; // @start
  reverse(queries.begin(), queries.end());
  for (auto& query : queries) {
    int command = query[0], dx = query[1];
    if (command == 0) { // @left
      if (left > 0) left += dx; // @left
      right = min(right + dx, m - 1LL); // @left
    } else if (command == 1) { // @right
      if (right < m - 1) right -= dx; // @right
      left = max(left - dx, 0LL); // @right
    } else if (command == 2) { // @up
      if (top > 0) top += dx; // @up
      bottom = min(bottom + dx, n - 1LL); // @up
    } else { // @down
      if (bottom < n - 1) bottom -= dx; // @down
      top = max(top - dx, 0LL); // @down
    }
    if (top > bottom || left > right) // @empty
      return 0; // @empty
  }
  long long rows = bottom - top + 1; // @area
  return rows * (right - left + 1); // @area
}
