#include <algorithm>
#include <vector>
using namespace std;

long long solution(int n, int m, int x, int y,
    vector<vector<int>> queries) {
  long long count = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      int r = i, c = j; // @start
      for (auto& query : queries) {
        int command = query[0], dx = query[1];
        if (command == 0)
          c = max(c - dx, 0); // @left
        else if (command == 1)
          c = min(c + dx, m - 1); // @right
        else if (command == 2)
          r = max(r - dx, 0); // @up
        else
          r = min(r + dx, n - 1); // @down
      }
      if (r == x && c == y) count++; // @end
    }
  return count;
}
