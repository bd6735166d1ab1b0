#include <cstring>
#include <queue>
#include <vector>

using namespace std;

struct Robot
{
    int num;
    int y, x;
    int dest; // 다음에 갈 경로 인덱스
};

int board[101][101];

int solution(vector<vector<int>> points, vector<vector<int>> routes)
{
    int answer = 0;
    int last = routes[0].size();
    queue<Robot> q;

    for (int i = 0; i < (int)routes.size(); ++i)
    {
        int p = routes[i][0] - 1;
        q.push({i, points[p][0], points[p][1], 1});
    }

    while (!q.empty())
    {
        memset(board, 0, sizeof(board));
        int qs = q.size();
        while (qs--)
        {
            Robot cur = q.front();
            q.pop();

            if (++board[cur.y][cur.x] == 2)
                answer++;
            if (cur.dest == last)
                continue;

            int p = routes[cur.num][cur.dest] - 1;
            int ty = points[p][0];
            int tx = points[p][1];

            if (cur.x != tx)
                cur.x += (cur.x < tx ? 1 : -1);
            else
                cur.y += (cur.y < ty ? 1 : -1);

            if (cur.y == ty && cur.x == tx)
                cur.dest++;
            q.push(cur);
        }
    }
    return answer;
}
