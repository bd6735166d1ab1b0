// An empty solution with the judge's signature, for each problem and language.

import type { CodeLanguage } from "../../../../checker/source/detect.js";

const java = (type: string, parameters: string): string =>
  `import java.util.*;\n\nclass Solution {\n    public ${type} solution(${parameters}) {\n        ${type} answer = 0;\n        return answer;\n    }\n}\n`;
const cpp = (type: string, parameters: string): string =>
  `#include <vector>\n\nusing namespace std;\n\n${type} solution(${parameters}) {\n    ${type} answer = 0;\n    return answer;\n}\n`;
const untyped = (parameters: string) => ({
  python: `def solution(${parameters}):\n    answer = 0\n    return answer\n`,
  javascript: `function solution(${parameters}) {\n    let answer = 0;\n    return answer;\n}\n`,
});

export const TEMPLATES: Record<string, Record<CodeLanguage, string>> = {
  ball: {
    ...untyped("n, m, x, y, queries"),
    java: java("long", "int n, int m, int x, int y, int[][] queries"),
    cpp: cpp("long long", "int n, int m, int x, int y, vector<vector<int>> queries"),
  },
  robots: {
    ...untyped("points, routes"),
    java: java("int", "int[][] points, int[][] routes"),
    cpp: cpp("int", "vector<vector<int>> points, vector<vector<int>> routes"),
  },
};
