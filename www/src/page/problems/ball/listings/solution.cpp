#include <algorithm>
#include <vector>
using namespace std;

long long solution(int n, int m, int x, int y,
    vector<vector<int>> queries) {
  long long top = x, bottom = x; // @start-rows
  long long left = y, right = y; // @start-columns
  reverse(queries.begin(), queries.end());
  for (auto& query : queries) {
    int command = query[0], dx = query[1];
    if (command == 0) { // @left
      if (left > 0) left += dx; // @left-near
      right = min(right + dx, m - 1LL); // @left-far
    } else if (command == 1) { // @right
      if (right < m - 1) right -= dx; // @right-near
      left = max(left - dx, 0LL); // @right-far
    } else if (command == 2) { // @up
      if (top > 0) top += dx; // @up-near
      bottom = min(bottom + dx, n - 1LL); // @up-far
    } else { // @down
      if (bottom < n - 1) bottom -= dx; // @down-near
      top = max(top - dx, 0LL); // @down-far
    }
    if (top > bottom || left > right) // @empty
      return 0; // @zero
  }
  long long rows = bottom - top + 1; // @rows
  return rows * (right - left + 1); // @area
}
