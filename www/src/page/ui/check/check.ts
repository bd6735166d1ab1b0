// A whole check of a solution that runs in the page: search, shrink, then name the mistake.

import type { Kind } from "../../../engine/check.js";
import { MOST_PRINTED } from "../../../runners/sandbox/protocol.js";
import type { Runtime } from "../../../runners/sandbox/runtime.js";
import { type Diagnosis, diagnose } from "./diagnose.js";
import { type Findings, type Patience, search } from "./search.js";
import { shrink } from "./shrink.js";
import { attemptsOf, isCounterexample, type Trial } from "./trial.js";

/** A language that runs in the page. */
export interface Runner {
  runtime: Runtime;
  patience: Patience;
}

export type Progress =
  | { phase: "downloading"; share: number }
  | { phase: "searching"; share: number; kind: Kind; passed: number }
  | { phase: "starting" | "shrinking" | "diagnosing" };

/** Something that leaves the answers right, but that the judge may object to. */
export type Habit = "returns-text" | "prints-much";

/** The search's findings, with a counterexample shrunk and explained. */
export interface Result extends Findings {
  habits: Set<Habit>;
  isMinimal?: boolean;
  diagnosis?: Diagnosis;
}

/** For shrinking, and again for diagnosing. A sluggish solution needs more to get anywhere. */
function timeToExplain(failure: Trial, { share }: Patience): number {
  return Math.min(Math.max(4 * share, 20 * failure.ms), 30_000);
}

export async function check(
  { problem, source }: { problem: string; source: string },
  { runtime, patience }: Runner,
  report: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Result> {
  report({ phase: "starting" });
  await runtime.start(signal, (share) =>
    report(share < 1 ? { phase: "downloading", share } : { phase: "starting" }),
  );

  const attempt = attemptsOf(source, runtime, signal);
  const habits = new Set<Habit>();
  const findings = await search(problem, attempt, patience, {
    onCase: (kind, passed, share) => report({ phase: "searching", kind, passed, share }),
    onPass({ ending, printed }) {
      if (ending.how === "returned" && ending.isText) habits.add("returns-text");
      if (printed.length >= MOST_PRINTED) habits.add("prints-much");
    },
  });
  const { failure } = findings;
  if (!failure || !isCounterexample(failure)) return { ...findings, habits };

  const mostMs = timeToExplain(failure, patience);
  report({ phase: "shrinking" });
  const { smallest, isMinimal } = await shrink(failure, attempt, mostMs);
  report({ phase: "diagnosing" });
  const diagnosis = await diagnose(smallest, attempt, mostMs);
  return { ...findings, habits, failure: smallest, isMinimal, diagnosis };
}
