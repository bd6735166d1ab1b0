class Solution {
    static int N, M;
    static long minX, maxX, minY, maxY;

    public long solution(int n, int m, int x, int y, int[][] queries) {
        N = n;
        M = m;
        minX = maxX = x;
        minY = maxY = y;

        // 도착점에서 거꾸로 추적
        for (int q = queries.length - 1; q >= 0; q--) {
            int type = queries[q][0];
            int move = queries[q][1];

            if (type == 0) fromRight(move);
            else if (type == 1) fromLeft(move);
            else if (type == 2) fromBelow(move);
            else fromAbove(move);

            if (isOut()) return 0;
        }
        return (maxX - minX + 1) * (maxY - minY + 1);
    }

    static void fromRight(int move) {
        if (minY > 0) minY += move;
        maxY += move;
        if (maxY >= M) maxY = M - 1;
    }

    static void fromLeft(int move) {
        if (maxY < M - 1) maxY -= move;
        minY -= move;
        if (minY < 0) minY = 0;
    }

    static void fromBelow(int move) {
        if (minX > 0) minX += move;
        maxX += move;
        if (maxX >= N) maxX = N - 1;
    }

    static void fromAbove(int move) {
        if (maxX < N - 1) maxX -= move;
        minX -= move;
        if (minX < 0) minX = 0;
    }

    static boolean isOut() {
        return minX >= N || maxX < 0 || minY >= N || maxY < 0;
    }
}
