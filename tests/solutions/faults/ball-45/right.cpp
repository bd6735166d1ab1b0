#include <string>
#include <vector>
#include <algorithm>
#define X first
#define Y second

using namespace std;
typedef long long ll;

// 역방향
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

long long solution(int n, int m, int x, int y, vector<vector<int>> queries)
{
    pair<ll, ll> s = {x, y};
    pair<ll, ll> e = {x, y};
    reverse(queries.begin(), queries.end());
    for (auto& q : queries)
    {
        int dir = q[0];
        ll len = q[1];
        ll nsx = s.X + dx[dir] * len, nsy = s.Y + dy[dir] * len;
        ll nex = e.X + dx[dir] * len, ney = e.Y + dy[dir] * len;

        if (dir == 0 && s.Y == 0) nsy = 0;
        if (dir == 1 && e.Y == m - 1) ney = m - 1;
        if (dir == 2 && s.X == 0) nsx = 0;
        if (dir == 3 && e.X == n - 1) nex = n - 1;

        if (nsx >= n || nsy >= m || nex < 0 || ney < 0)
            return 0;

        s = {max(nsx, 0LL), max(nsy, 0LL)};
        e = {min(nex, (ll)n - 1), min(ney, (ll)m - 1)};
    }
    return (e.X - s.X + 1) * (e.Y - s.Y + 1);
}
