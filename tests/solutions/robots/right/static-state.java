package programmers.level2;

import java.util.*;

// 충돌위험 찾기: a package, static fields, printing, and a nested class inside a Main of its own.
public class Main {
    public static void main(String[] arguments) {
        int[][] points = {{1, 1}, {1, 3}}, routes = {{1, 2}, {2, 1}};
        System.out.println(new Main.Solution().solution(points, routes));
    }

    static class Solution {
        static Map<Integer, Integer> visits = new HashMap<>();
        static int answer = 0;

        static void visit(int tick, int r, int c) {
            if (visits.merge((tick * 101 + r) * 101 + c, 1, Integer::sum) == 2) answer++;
        }

        public int solution(int[][] points, int[][] routes) {
            for (int[] route : routes) {
                System.out.println(Arrays.toString(route));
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
}
