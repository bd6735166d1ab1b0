package pccp;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

public class PGS_340211 {
	static final int[] dr = { -1, 1, 0, 0 }; // 상 하 좌 우
	static final int[] dc = { 0, 0, -1, 1 };

	static class Robot {
		int id, r, c, step;

		public Robot(int id, int r, int c, int step) {
			this.id = id;
			this.r = r;
			this.c = c;
			this.step = step;
		}
	}

	static int getDir(Robot robot, int[] target) {
		if (robot.r > target[0]) return 0;
		if (robot.r < target[0]) return 1;
		if (robot.c > target[1]) return 2;
		return 3;
	}

	public static int solution(int[][] points, int[][] routes) {
		Queue<Robot> q = new ArrayDeque<>();
		for (int i = 0; i < routes.length; i++) {
			int[] p = points[routes[i][0] - 1];
			q.offer(new Robot(i, p[0], p[1], 1));
		}

		int result = 0;
		while (!q.isEmpty()) {
			Map<String, Integer> visited = new HashMap<>();
			int size = q.size();
			for (int s = 0; s < size; s++) {
				Robot cur = q.poll();
				String key = cur.r + "" + cur.c;
				if (visited.merge(key, 1, Integer::sum) == 2) result++;

				if (cur.step == routes[cur.id].length) continue; // 운송 끝

				int[] target = points[routes[cur.id][cur.step] - 1];
				int d = getDir(cur, target);
				int nr = cur.r + dr[d];
				int nc = cur.c + dc[d];
				int nextStep = (nr == target[0] && nc == target[1]) ? cur.step + 1 : cur.step;
				q.offer(new Robot(cur.id, nr, nc, nextStep));
			}
		}
		return result;
	}

	public static void main(String[] args) {
		int[][] points = { { 3, 2 }, { 6, 4 }, { 4, 7 }, { 1, 4 } };
		int[][] routes = { { 4, 2 }, { 1, 3 }, { 2, 4 } };
		System.out.println(solution(points, routes));
	}
}
