import java.util.*;

public class Solution {
  class Robot {
    int row, col;
    Deque<int[]> targets = new ArrayDeque<>();

    Robot(int[][] points, int[] route) {
      for (int no : route) targets.addLast(points[no - 1]);
      int[] start = targets.pollFirst();
      row = start[0];
      col = start[1];
    }

    void move() {
      int[] t = targets.peekFirst();
      if (row != t[0]) row += Integer.signum(t[0] - row);
      else col += Integer.signum(t[1] - col);
      if (row == t[0] && col == t[1]) targets.pollFirst();
    }

    boolean isDone() {
      return targets.isEmpty();
    }
  }

  int[][] grid = new int[101][101];
  List<Robot> robots = new ArrayList<>();

  public int solution(int[][] points, int[][] routes) {
    for (int[] route : routes) robots.add(new Robot(points, route));

    int total = 0;
    // 한 대만 남으면 충돌할 일이 없다
    while (robots.size() > 1) {
      for (Robot robot : robots) robot.move();
      total += countDanger();
      robots.removeIf(Robot::isDone);
    }
    return total;
  }

  int countDanger() {
    int cnt = 0;
    for (Robot robot : robots) grid[robot.row][robot.col]++;
    for (Robot robot : robots) {
      if (grid[robot.row][robot.col] > 1) cnt++;
      grid[robot.row][robot.col] = 0;
    }
    return cnt;
  }
}
