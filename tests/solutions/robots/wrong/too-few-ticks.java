import java.util.*;

class Solution {
    List<Map<Integer, Integer>> floors = new ArrayList<>(Collections.nCopies(10001, null));
    int answer;

    void visit(int tick, int r, int c) {
        if (floors.get(tick) == null) floors.set(tick, new HashMap<>());
        int count = floors.get(tick).getOrDefault(r * 101 + c, 0) + 1;
        floors.get(tick).put(r * 101 + c, count);
        if (count == 2) answer++;
    }

    public int solution(int[][] points, int[][] routes) {
        for (int[] route : routes) {
            int r = points[route[0] - 1][0], c = points[route[0] - 1][1], tick = 0;
            visit(tick, r, c);
            for (int stop : route) {
                int[] to = points[stop - 1];
                while (r != to[0]) visit(++tick, r += Integer.signum(to[0] - r), c);
                while (c != to[1]) visit(++tick, r, c += Integer.signum(to[1] - c));
            }
        }
        return answer;
    }
}
