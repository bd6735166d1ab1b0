class Solution {
  public long solution(int n, int m,
      int x, int y, int[][] queries) {
    long top = x, bottom = x; // @start-rows
    long left = y, right = y; // @start-columns
    for (int i = queries.length - 1; i >= 0; i--) {
      int command = queries[i][0];
      long dx = queries[i][1];
      if (command == 0) { // @left
        if (left > 0) left += dx; // @left-near
        right = Math.min(right + dx, m - 1); // @left-far
      } else if (command == 1) { // @right
        if (right < m - 1) right -= dx; // @right-near
        left = Math.max(left - dx, 0); // @right-far
      } else if (command == 2) { // @up
        if (top > 0) top += dx; // @up-near
        bottom = Math.min(bottom + dx, n - 1); // @up-far
      } else { // @down
        if (bottom < n - 1) bottom -= dx; // @down-near
        top = Math.max(top - dx, 0); // @down-far
      }
      if (top > bottom || left > right) // @empty
        return 0; // @zero
    }
    long rows = bottom - top + 1; // @rows
    return rows * (right - left + 1); // @area
  }
}
