import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const SOLUTIONS = fileURLToPath(new URL("../solutions/", import.meta.url));

export function solution(path) {
  return readFileSync(SOLUTIONS + path, "utf8");
}

/** The solutions in each problem's `right` or `wrong` folder. */
export function solutions(folder) {
  return ["ball", "robots"].flatMap((problem) =>
    readdirSync(`${SOLUTIONS}${problem}/${folder}`).map((file) => {
      const path = `${problem}/${folder}/${file}`;
      const [name, extension] = file.split(".");
      return { problem, path, name, extension, source: solution(path) };
    }),
  );
}

export const ballInJavaScript = (body) => `function solution(n, m, x, y, queries) {\n${body}\n}`;
export const ballInPython = (body) => `def solution(n, m, x, y, queries):\n    ${body}`;
export const ballInJava = (body, before = "") =>
  `class Solution {${before}\n  long solution(int n, int m, int x, int y, int[][] queries) {\n${body}\n  }\n}`;
export const ballInCpp = (body, before = "") =>
  `#include <vector>\n${before}long long solution(int n, int m, int x, int y, std::vector<std::vector<int>> queries) {\n${body}\n}`;

export const BRUTE_FORCE = ballInJavaScript(`
  let answer = 0;
  for (let start = 0; start < n * m; start++) {
    let [r, c] = [Math.floor(start / m), start % m];
    for (const [command, dx] of queries) {
      r = Math.min(n - 1, Math.max(0, r + [0, 0, -dx, dx][command]));
      c = Math.min(m - 1, Math.max(0, c + [-dx, dx, 0, 0][command]));
    }
    if (r === x && c === y) answer++;
  }
  return answer;`);
