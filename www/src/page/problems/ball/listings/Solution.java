class Solution {
  public long solution(int n, int m,
      int x, int y, int[][] queries) {
    long top = x, bottom = x; // @start
    long left = y, right = y; // @start
    for (int i = queries.length - 1; i >= 0; i--) {
      int command = queries[i][0];
      long dx = queries[i][1];
      if (command == 0) { // @left
        if (left > 0) left += dx; // @left
        right = Math.min(right + dx, m - 1); // @left
      } else if (command == 1) { // @right
        if (right < m - 1) right -= dx; // @right
        left = Math.max(left - dx, 0); // @right
      } else if (command == 2) { // @up
        if (top > 0) top += dx; // @up
        bottom = Math.min(bottom + dx, n - 1); // @up
      } else { // @down
        if (bottom < n - 1) bottom -= dx; // @down
        top = Math.max(top - dx, 0); // @down
      }
      if (top > bottom || left > right) // @empty
        return 0; // @empty
    }
    long rows = bottom - top + 1; // @area
    return rows * (right - left + 1); // @area
  }
}
