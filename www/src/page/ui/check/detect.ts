// Guesses a solution's language and problem from its text. The learner can overrule both.

import { parametersOf } from "../../../engine/input.js";

export const LANGUAGE_NAMES = {
  javascript: "JavaScript",
  python: "Python",
  java: "Java",
  cpp: "C++",
};

export type CodeLanguage = keyof typeof LANGUAGE_NAMES;

/** The surest signs first: how `solution` is declared, then anything else that gives it away. */
const SIGNS: [CodeLanguage, RegExp][] = [
  ["python", /^[ \t]*def\s+solution\s*\(|^solution\s*=\s*lambda\b/m],
  ["cpp", /^[ \t]*#\s*include\s*[<"]|\bsolution\s*\([^)]*\bvector\s*</m],
  ["java", /\bsolution\s*\([^)]*\b(int|long)\s*(\[\s*\]|\w+\s*[,[])/],
  ["javascript", /\bfunction\s+solution\b|\bsolution\s*=\s*(function\b|\()/],
  ["python", /^[ \t]*(def\s+\w+\s*\(|from\s+[\w.]+\s+import\b)/m],
  ["java", /^[ \t]*(import\s+java\.|public\s)/m],
  ["javascript", /\b(function|const|let|var|export)\b|=>/],
];

const DECLARATION =
  /(?:\b(?:def|function|int|long|ll|auto)\s+solution|\bsolution\s*=\s*(?:function\s*\w*)?|\bexport\s+default\s*(?:function\s*\w*)?)\s*\(([^)]*)\)/g;

export function detectLanguage(source: string): CodeLanguage | undefined {
  const code = withoutComments(source);
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}

/** By the number of `solution`'s parameters, since people rename them. Failing that, by names. */
export function detectProblem(source: string, problems: string[]): string | undefined {
  const code = withoutComments(source);
  const list = [...code.matchAll(DECLARATION)].at(-1)?.[1] ?? "";
  const count = withoutBrackets(list).match(/[^,\s][^,]*/g)?.length;
  const isNamed = ({ name }: { name: string }): boolean => new RegExp(`\\b${name}\\b`).test(code);
  return (
    problems.find((problem) => parametersOf(problem).length === count) ??
    problems.find((problem) => parametersOf(problem).every(isNamed))
  );
}

/** Roughly, and for all four languages at once. People keep earlier attempts in comments. */
function withoutComments(source: string): string {
  return source.replace(
    /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''|(\/\/|#(?!\s*include)).*/g,
    "",
  );
}

/** Type annotations have commas of their own. */
function withoutBrackets(list: string): string {
  const shorter = list.replace(/\[[^[\]]*\]|<[^<>]*>/g, "");
  return shorter === list ? list : withoutBrackets(shorter);
}
