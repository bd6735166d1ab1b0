import java.util.*;

class Solution {
    static Queue<int[]>[] record;
    static int size;
    static int answer;

    public int solution(int[][] points, int[][] routes) {
        size = routes.length;
        answer = 0;
        record = new LinkedList[size];
        for (int i = 0; i < size; i++) {
            record[i] = new LinkedList<>();
        }
        recordPath(points, routes); // 경로 기록
        countCrash(); // 충돌 계산
        return answer;
    }

    static void recordPath(int[][] points, int[][] routes) {
        for (int i = 0; i < size; i++) {
            int x = points[routes[i][0] - 1][0];
            int y = points[routes[i][0] - 1][1];
            record[i].add(new int[]{x, y});
            for (int j = 1; j < routes[i].length; j++) {
                int xGap = points[routes[i][j] - 1][0] - x;
                int yGap = points[routes[i][j] - 1][1] - y;
                for (int k = 0; k < Math.abs(xGap); k++) {
                    x += xGap > 0 ? 1 : -1;
                    record[i].add(new int[]{x, y});
                }
                for (int k = 0; k < Math.abs(yGap); k++) {
                    y += yGap > 0 ? 1 : -1;
                    record[i].add(new int[]{x, y});
                }
            }
        }
    }

    static void countCrash() {
        int finished = 0;
        while (finished < size) {
            int[][] map = new int[101][101];
            finished = 0;
            for (int i = 0; i < size; i++) {
                if (record[i].isEmpty()) {
                    finished++;
                    continue;
                }
                int[] cur = record[i].poll();
                map[cur[0]][cur[1]]++;
            }
            for (int i = 1; i < 100; i++) {
                for (int j = 1; j < 100; j++) {
                    if (map[i][j] > 1) answer++;
                }
            }
        }
    }
}
