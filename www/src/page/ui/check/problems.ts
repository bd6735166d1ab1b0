// What the checker says about each problem. Its cases and mistakes come from Rust.

import { ballWords } from "./ball-words.js";
import type { ProblemWords } from "./problem-words.js";
import { robotsWords } from "./robots-words.js";

const WORDS: Record<string, () => ProblemWords> = { ball: ballWords, robots: robotsWords };

export const PROBLEM_NAMES = Object.keys(WORDS);

export function wordsOf(problem: string): ProblemWords {
  const words = WORDS[problem];
  if (!words) throw new RangeError(`Unknown problem: ${problem}`);
  return words();
}
