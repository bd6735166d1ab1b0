import java.util.HashSet;
import java.util.Set;

class Solution {
  private final Set<Integer> once = new HashSet<>();
  private final Set<Integer> twice = new HashSet<>();

  public int solution(int[][] points, int[][] routes) {
    for (int[] route : routes) {
      int time = 0;
      for (int i = 0; i < route.length - 1; i++) {
        time = walk(points[route[i] - 1], points[route[i + 1] - 1], time);
      }
    }
    return twice.size();
  }

  /** from 에서 to 까지 이동하고 도착 시각을 반환 */
  private int walk(int[] from, int[] to, int time) {
    int r = from[0];
    int c = from[1];
    while (r != to[0] || c != to[1]) {
      if (r != to[0]) {
        r += Integer.compare(to[0], r);
      } else {
        c += Integer.compare(to[1], c);
      }
      time++;
      mark(time, r, c);
    }
    return time;
  }

  private void mark(int time, int r, int c) {
    int key = (time * 101 + r) * 101 + c;
    if (!once.add(key)) {
      twice.add(key);
    }
  }
}
