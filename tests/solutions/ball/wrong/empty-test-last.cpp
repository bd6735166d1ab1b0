#include <algorithm>
#include <vector>
using namespace std;

long long solution(int n, int m, int x, int y, vector<vector<int>> queries) {
    long long low[] = {y, x}, high[] = {y, x}, last[] = {m - 1, n - 1};
    reverse(queries.begin(), queries.end());
    for (auto& query : queries) {
        int axis = query[0] / 2, dx = query[1];
        if (query[0] % 2 == 0) {
            if (low[axis] != 0) low[axis] += dx;
            high[axis] = min(high[axis] + dx, last[axis]);
        } else {
            if (high[axis] != last[axis]) high[axis] -= dx;
            low[axis] = max(low[axis] - dx, 0LL);
        }
    }
    if (low[0] > high[0] || low[1] > high[1]) return 0;
    return (high[0] - low[0] + 1) * (high[1] - low[1] + 1);
}
