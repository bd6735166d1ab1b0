class Solution {
    public long solution(int n, int m, int x, int y, int[][] queries) {
        int[] low = {y, x}, high = {y, x}, last = {m - 1, n - 1};
        for (int i = queries.length - 1; i >= 0; i--) {
            int axis = queries[i][0] / 2, dx = queries[i][1];
            if (queries[i][0] % 2 == 0) {
                if (low[axis] != 0) low[axis] += dx;
                high[axis] = Math.min(high[axis] + dx, last[axis]);
            } else {
                if (high[axis] != last[axis]) high[axis] -= dx;
                low[axis] = Math.max(low[axis] - dx, 0);
            }
            if (low[axis] > high[axis]) return 0;
        }
        return (high[0] - low[0] + 1) * (high[1] - low[1] + 1);
    }
}
