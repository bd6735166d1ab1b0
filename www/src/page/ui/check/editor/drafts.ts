// The solution for each problem, kept in the browser between visits. It is never part of a link.

import {
  type CodeLanguage,
  canRun,
  detectProblem,
  LONGEST_SOURCE,
  PROBLEM_NAMES,
} from "../../../../checker/source/detect.js";
import { recall, remember } from "../../../lib/storage.js";

/** Version 1 was one draft under this key, and version 2 has the problem's name after it. */
const KEY = "solution-draft";
const VERSION = 2;

export interface Draft {
  source: string;
  /** Set only where the learner has overruled what was detected. */
  language?: CodeLanguage | undefined;
  problem?: string | undefined;
}

export function recallDraft(problem: string): Draft {
  const own = read(`${KEY}.${problem}`, VERSION);
  if (own) return own;
  const old = read(KEY, 1);
  const belongsTo = old && (old.problem ?? detectProblem(old.source) ?? PROBLEM_NAMES[0]);
  return old && belongsTo === problem ? old : { source: "" };
}

/** Returns whether it was stored. */
export function rememberDraft(problem: string, draft: Draft): boolean {
  return (
    draft.source.length <= LONGEST_SOURCE &&
    remember(`${KEY}.${problem}`, JSON.stringify({ version: VERSION, ...draft }))
  );
}

/** Anything that is damaged or of another version counts as no draft. */
function read(key: string, wanted: number): Draft | undefined {
  try {
    const { version, source, language, problem } = JSON.parse(recall(key) ?? "");
    if (version !== wanted || typeof source !== "string") return undefined;
    return {
      source,
      language: canRun(language) ? language : undefined,
      problem: PROBLEM_NAMES.includes(problem) ? problem : undefined,
    };
  } catch {
    return undefined;
  }
}
