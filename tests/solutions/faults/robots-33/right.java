package study.week12;

public class 충돌위험찾기 {

	public static void main(String[] args) {
		int[][] points = {{3, 2}, {6, 4}, {4, 7}, {1, 4}};
		int[][] routes = {{4, 2}, {1, 3}, {4, 2}, {4, 3}};
		System.out.println(new 충돌위험찾기().solution(points, routes)); // 9
	}

	public int solution(int[][] points, int[][] routes) {
		int x = routes.length;
		int m = routes[0].length;
		int[][] state = new int[x][3]; // r, c, 마지막으로 지난 경로 인덱스
		boolean[] out = new boolean[x];
		for (int i = 0; i < x; i++) {
			state[i][0] = points[routes[i][0] - 1][0];
			state[i][1] = points[routes[i][0] - 1][1];
		}

		int answer = 0;
		int remain = x;
		while (remain > 0) {
			boolean[] checked = new boolean[x];
			for (int i = 0; i < x; i++) {
				if (out[i] || checked[i]) continue;
				boolean crash = false;
				for (int j = i + 1; j < x; j++) {
					if (out[j]) continue;
					if (state[i][0] == state[j][0] && state[i][1] == state[j][1]) {
						checked[j] = true;
						crash = true;
					}
				}
				if (crash) answer++;
			}

			for (int i = 0; i < x; i++) {
				if (out[i]) continue;
				if (state[i][2] == m - 1) {
					out[i] = true;
					remain--;
					continue;
				}
				int[] goal = points[routes[i][state[i][2] + 1] - 1];
				if (state[i][0] < goal[0]) state[i][0]++;
				else if (state[i][0] > goal[0]) state[i][0]--;
				else if (state[i][1] < goal[1]) state[i][1]++;
				else if (state[i][1] > goal[1]) state[i][1]--;

				if (state[i][0] == goal[0] && state[i][1] == goal[1]) state[i][2]++;
			}
		}
		return answer;
	}
}
