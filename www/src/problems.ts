import { ball } from "./ball/problem.js";
import { robots } from "./robots/problem.js";
import type { Problem } from "./scene.js";

/** The page opens on the first. */
export const PROBLEMS: [Problem, ...Problem[]] = [ball, robots];

export function problemNamed(name: string): Problem {
  const problem = PROBLEMS.find((candidate) => candidate.name === name);
  if (!problem) throw new RangeError(`Unknown problem: ${name}`);
  return problem;
}
