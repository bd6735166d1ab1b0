#include <algorithm>
#include <set>
#include <vector>
using namespace std;
using pii = pair<int, int>;

void extend(vector<pii>& path, const vector<int>& goal) {
  int r = path.back().first;
  int c = path.back().second;
  while (r < goal[0]) path.push_back({++r, c});
  while (r > goal[0]) path.push_back({--r, c});
  while (c < goal[1]) path.push_back({r, ++c});
  while (c > goal[1]) path.push_back({r, --c});
}

int solution(vector<vector<int>> points, vector<vector<int>> routes) {
  int n = routes.size();
  vector<vector<pii>> path(n);
  for (int i = 0; i < n; i++) {
    for (int no : routes[i]) {
      auto& p = points[no - 1];
      if (path[i].empty()) path[i].push_back({p[0], p[1]});
      else extend(path[i], p);
    }
  }

  // (시간, 좌표) 중복 제거
  set<pair<int, pii>> crash;
  for (int i = 0; i < n; i++) {
    for (int j = i + 1; j < n; j++) {
      int len = min(path[i].size(), path[j].size());
      for (int t = 0; t < len; t++) {
        if (path[i][t] == path[j][t]) crash.insert({t, path[i][t]});
      }
    }
  }
  return crash.size();
}
