// Another method: follow the two outermost balls of each axis, and the shift of those between.
// It has macros, globals that must start afresh, and a main of its own.
#include <bits/stdc++.h>
#define ll long long
#define first low
using namespace std;

ll shift[2], lowest[2];

ll solution(int n, int m, int x, int y, vector<vector<int>>& queries) {
    ios::sync_with_stdio(false);
    ll last[] = {m - 1, n - 1}, highest[] = {m - 1, n - 1}, target[] = {y, x}, answer = 1;
    for (auto& query : queries) {
        int axis = query[0] / 2;
        ll move = query[0] % 2 ? query[1] : -query[1];
        shift[axis] += move;
        lowest[axis] = clamp(lowest[axis] + move, 0LL, last[axis]);
        highest[axis] = clamp(highest[axis] + move, 0LL, last[axis]);
        cout << move << ' ';
    }
    for (int axis : {0, 1}) {
        if (target[axis] < lowest[axis] || target[axis] > highest[axis]) return 0;
        ll from = target[axis] == lowest[axis] ? 0 : target[axis] - shift[axis];
        ll to = target[axis] == highest[axis] ? last[axis] : target[axis] - shift[axis];
        answer *= to - from + 1;
    }
    return answer;
}

int main() {
    vector<vector<int>> queries = {{0, 1}};
    cout << solution(1, 2, 0, 0, queries) << endl;
}
