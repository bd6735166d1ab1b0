class Solution {
    // 좌, 우, 상, 하의 반대 방향
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};

    public long solution(int n, int m, int x, int y, int[][] queries) {
        int sx = x, ex = x;
        int sy = y, ey = y;

        for (int i = queries.length - 1; i >= 0; i--) {
            int dir = queries[i][0];
            int cnt = queries[i][1];

            if (dir == 0 || dir == 1) {
                int[] res = nextRange(sy, ey, dy[dir] * cnt, m);
                if (res[0] == -1) return 0;
                sy = res[0];
                ey = res[1];
            } else {
                int[] res = nextRange(sx, ex, dx[dir] * cnt, n);
                if (res[0] == -1) return 0;
                sx = res[0];
                ex = res[1];
            }
        }
        return (long) (ex - sx + 1) * (long) (ey - sy + 1);
    }

    static int[] nextRange(int s, int e, int move, int max) {
        int ns = (s == 0 && move > 0) ? 0 : s + move;
        int ne = (e == max - 1 && move < 0) ? max - 1 : e + move;

        // 범위가 통째로 격자 밖
        if (ns >= max || ne < 0) {
            return new int[]{-1, -1};
        }
        if (ns < 0) ns = 0;
        if (ne >= max) ne = max - 1;
        return new int[]{ns, ne};
    }
}
