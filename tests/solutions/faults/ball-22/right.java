package programmers.level3;

public class BallSimulation {

	static class Range {
		long from, to, size; // [from, to)

		Range(int pos, int size) {
			this.from = pos;
			this.to = pos + 1;
			this.size = size;
		}

		void pushUp(int d) {
			if (from > 0)
				from = Math.min(size, from + d);
			to = Math.min(size, to + d);
		}

		void pushDown(int d) {
			if (to < size)
				to = Math.max(0, to - d);
			from = Math.max(0, from - d);
		}

		long length() {
			return to - from;
		}
	}

	public long solution(int n, int m, int x, int y, int[][] queries) {
		Range row = new Range(x, n);
		Range col = new Range(y, m);

		for (int i = queries.length - 1; i >= 0; i--) {
			int[] q = queries[i];
			if (q[0] == 0) col.pushUp(q[1]);
			else if (q[0] == 1) col.pushDown(q[1]);
			else if (q[0] == 2) row.pushUp(q[1]);
			else row.pushDown(q[1]);

			// 가능한 시작점이 없음
			if (row.length() == 0 || col.length() == 0)
				return 0;
		}
		return row.length() * col.length();
	}

	public static void main(String[] args) {
		BallSimulation s = new BallSimulation();
		System.out.println(s.solution(2, 2, 0, 0, new int[][] { { 2, 1 }, { 0, 1 }, { 1, 1 }, { 0, 1 }, { 2, 1 } })); // 4
		System.out.println(s.solution(2, 5, 0, 1, new int[][] { { 3, 1 }, { 2, 2 }, { 1, 1 }, { 2, 3 }, { 0, 1 }, { 2, 1 } })); // 2
	}
}
