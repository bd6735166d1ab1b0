class Solution {
  public long solution(int n, int m, int x, int y, int[][] queries) {
    // 0: 열, 1: 행
    long[] lo = {y, x};
    long[] hi = {y, x};
    long[] limit = {n - 1, m - 1};

    int idx = queries.length;
    while (idx-- > 0) {
      int axis = queries[idx][0] / 2;
      boolean decrease = queries[idx][0] % 2 == 0;
      int dist = queries[idx][1];

      if (decrease) {
        lo[axis] = lo[axis] == 0 ? 0 : lo[axis] + dist;
        hi[axis] = Math.min(hi[axis] + dist, limit[axis]);
      } else {
        hi[axis] = hi[axis] == limit[axis] ? limit[axis] : hi[axis] - dist;
        lo[axis] = Math.max(lo[axis] - dist, 0);
      }

      if (lo[axis] > hi[axis]) return 0;
    }

    long answer = 1;
    for (int k = 0; k < 2; k++) {
      answer *= hi[k] - lo[k] + 1;
    }
    return answer;
  }
}
