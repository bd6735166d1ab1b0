// A whole check, from a source to a report: search, shrink, name the mistake, then the hints.

import type { Kind } from "../engine/check.js";
import { findHints } from "./hints.js";
import { nameMistake } from "./naming.js";
import { type Caution, failureOf, type Obstacle, type Report } from "./report.js";
import { type Clock, type Ending, MissingTool, MOST_PRINTED, type Runner } from "./runner.js";
import { JUDGE_MS, search, tally } from "./search.js";
import { shrink } from "./shrink.js";
import { explainSlowness, type Slowness } from "./slowness.js";
import { type Subject, type Submission, subjectOf } from "./subject.js";
import { isSmall, type SuiteCase, suiteOf } from "./suite.js";
import { isCounterexample, type Trial } from "./trial.js";

/** A call that takes this long on the smallest input is worth a word. */
const NOTABLE_FIXED_MS = 100;

export type Progress =
  | { phase: "downloading" | "mending" | "verifying"; share: number }
  | { phase: "searching"; share: number; kind: Kind; passed: number }
  | { phase: "starting" | "shrinking" | "measuring" | "tracing" };

export interface Listener {
  onProgress: (progress: Progress) => void;
  /** First with the verdict, and again whenever more is known. */
  onReport(report: Report): void;
}

/** To stop it, make the runner throw. */
export async function check(
  submission: Submission,
  runner: Runner,
  clock: Clock,
  listener: Listener,
): Promise<Report> {
  let report: Report = {
    problem: submission.problem,
    language: submission.language,
    verdict: "unchecked",
    warnings: [],
  };
  const add = (news: Partial<Report>): Report => {
    report = { ...report, ...news };
    listener.onReport(report);
    return report;
  };
  listener.onProgress({ phase: "starting" });
  try {
    const subject = await subjectOf(submission, runner, clock);
    const { news, failure } = await judge(subject, listener);
    await findHints(subject, add(news), failure, { add, onProgress: listener.onProgress });
  } catch (error) {
    if (!(error instanceof MissingTool)) throw error;
    add({ obstacle: { code: "missing-tool", tool: error.tool } });
  }
  return report;
}

async function judge(
  subject: Subject,
  { onProgress }: Listener,
): Promise<{ news: Partial<Report>; failure?: Trial }> {
  const { program, clock, runner } = subject;
  const cases = suiteOf(subject.problem);
  const slownesses = new Map<SuiteCase, Slowness>();
  const explain = async (trial: Trial<SuiteCase>): Promise<Slowness> => {
    onProgress({ phase: "measuring" });
    const slowness = slownesses.get(trial.case) ?? (await explainSlowness(trial, subject));
    slownesses.set(trial.case, slowness);
    return slowness;
  };
  const { passes, failure } = await search({
    program,
    cases,
    clock,
    slowness: runner.slowness,
    isHopeless: async (trial) => ["endless", "growth"].includes((await explain(trial)).cause),
    onPass({ length: passed }) {
      const kind = cases[passed]?.kind ?? "largest";
      onProgress({ phase: "searching", kind, passed, share: passed / cases.length });
    },
  });

  const known = {
    tallies: tally(cases, passes),
    warnings: [...subject.cautions, ...habits(passes)],
  };
  if (!failure) return { news: { ...known, verdict: "passed" } };
  const obstacle = obstacleOf(failure.ending);
  if (obstacle) {
    const isBroken = obstacle.code === "failed-to-load" || obstacle.code === "no-solution";
    return { news: { ...known, verdict: isBroken ? "crashed" : "unchecked", obstacle } };
  }
  if (!isCounterexample(failure)) {
    const slowness = await explain(failure);
    const stopped = failureOf({ ...failure, printed: slowness.printed }, false);
    return { news: { ...known, verdict: "slow", failure: stopped, slowness }, failure };
  }

  onProgress({ phase: "shrinking" });
  const untried = cases.slice(cases.indexOf(failure.case) + 1).filter(isSmall);
  const { smallest, isMinimal } = await shrink(failure, untried, program, clock);
  const verdict = smallest.ending.how === "threw" ? "crashed" : "wrong";
  const mistake = await nameMistake(smallest, program, clock);
  return {
    news: { ...known, verdict, failure: failureOf(smallest, isMinimal), mistake },
    failure: smallest,
  };
}

/** What keeps a solution from running at all. */
export function obstacleOf(ending: Ending): Obstacle | undefined {
  switch (ending.how) {
    case "failed-to-load":
      return { code: ending.how, message: ending.message, line: ending.line };
    case "needs-module":
      return { code: ending.how, module: ending.module };
    case "no-solution":
    case "browser-stack":
      return { code: ending.how };
    default:
      return undefined;
  }
}

function habits(passes: Trial<SuiteCase>[]): Caution[] {
  const times = passes.map(({ ms }) => ms).sort((a, b) => a - b);
  const [least = 0, most = 0] = [times[0], times.at(-1)];
  const seconds = (ms: number): number => Math.round(ms / 100) / 10;
  const found: (Caution | false)[] = [
    passes.some(({ ending }) => ending.how === "returned" && ending.isText) && {
      code: "returns-text",
    },
    passes.some(({ printed }) => printed.length >= MOST_PRINTED) && { code: "prints-much" },
    most > JUDGE_MS && { code: "near-limit", seconds: seconds(most) },
    least > NOTABLE_FIXED_MS && { code: "fixed-cost", seconds: seconds(least) },
  ];
  return found.filter((caution) => caution !== false);
}
