// The solution being checked, kept in the browser between visits. It is never part of a link.

import { recall, remember } from "../../lib/storage.js";
import { type CodeLanguage, LANGUAGE_NAMES } from "./detect.js";
import { PROBLEM_NAMES } from "./problems.js";

const KEY = "solution-draft";
const VERSION = 1;

export const LONGEST_SOURCE = 200_000;

export interface Draft {
  source: string;
  /** Set only where the learner has overruled what was detected. */
  language?: CodeLanguage;
  problem?: string;
}

/** Anything that is damaged or of another version counts as no draft. */
export function recallDraft(): Draft {
  try {
    const { version, source, language, problem } = JSON.parse(recall(KEY) ?? "");
    if (version !== VERSION || typeof source !== "string") return { source: "" };
    return {
      source,
      language: Object.hasOwn(LANGUAGE_NAMES, language) ? language : undefined,
      problem: PROBLEM_NAMES.includes(problem) ? problem : undefined,
    };
  } catch {
    return { source: "" };
  }
}

/** Returns whether it was stored. */
export function rememberDraft(draft: Draft): boolean {
  if (draft.source.length > LONGEST_SOURCE) return false;
  return remember(KEY, JSON.stringify({ version: VERSION, ...draft }));
}
