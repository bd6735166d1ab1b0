// What follows the verdict: the run line by line, what failures share, the line, and the fix.

import { mistakeSeen, sharedTrait } from "../engine/check.js";
import { blameFromChange, blameFromRun } from "./blame.js";
import type { Progress } from "./check.js";
import { describeFix } from "./fix/diff.js";
import { findFix } from "./fix/search.js";
import { rankLines } from "./fix/suspicion.js";
import type { Blame, Report } from "./report.js";
import { deadline } from "./runner.js";
import { zeroTests } from "./source/loops.js";
import type { Subject } from "./subject.js";
import { isSmall, suiteOf } from "./suite.js";
import { contrast } from "./trace/contrast.js";
import { walkThrough } from "./trace/walkthrough.js";
import { attemptAll, isExhausted, isRight, type Trial } from "./trial.js";

const MOST_MS_TO_SAMPLE = 2000;
const MOST_MS_FOR_COVERAGE = 1500;
/** Longer cases tell no more than short ones, and every try at a fix would pay for them. */
const MOST_SAMPLE_NUMBERS = 110;

export interface Outlet {
  add(news: Partial<Report>): void;
  onProgress(progress: Progress): void;
}

export async function findHints(
  subject: Subject,
  report: Report,
  failure: Trial | undefined,
  outlet: Outlet,
): Promise<void> {
  const { add, onProgress } = outlet;
  const { obstacle, slowness } = report;
  if (obstacle?.code === "failed-to-load" && obstacle.line) {
    add({ blame: { line: obstacle.line, evidence: "error", isSure: true } });
  }
  if (slowness?.line) {
    add({ blame: { line: slowness.line, evidence: "time", isSure: slowness.cause !== "unclear" } });
  }
  onProgress({ phase: "tracing" });
  if (report.verdict === "passed") {
    const isLate = deadline(subject.clock, MOST_MS_FOR_COVERAGE);
    add({ unrun: await subject.tracer.linesNotRun(suiteOf(subject.problem), isLate) });
  } else if (failure && (!slowness || slowness.cause === "endless"))
    await explain(subject, report, failure, outlet);
}

async function explain(
  subject: Subject,
  report: Report,
  failure: Trial,
  { add, onProgress }: Outlet,
): Promise<void> {
  const { problem, code } = subject;
  const walkthrough = await walkThrough(subject, failure);
  const seen = blameFromRun(code, failure, walkthrough, report.slowness);
  add({ walkthrough, blame: seen });

  const sample = await takeSample(subject, failure);
  const inputsOf = (trials: Trial[]) => trials.map((trial) => trial.case.input);
  const others = sample.filter((trial) => trial.case.text !== failure.case.text);
  const failing = inputsOf([failure, ...others.filter((trial) => !isRight(trial))]);
  const trait = sharedTrait(problem, failing, inputsOf(sample.filter(isRight)));
  add({ trait: trait && { ...trait, among: failing.length } });

  const suspicion = await rankLines(subject, failure, sample, walkthrough, seen);
  let promising: Blame | undefined;
  const mended = await findFix({
    subject,
    failure,
    sample,
    walkthrough,
    suspicion,
    onProgress,
    onPromise(change) {
      promising ??= blameFromChange(code, change, seen, false);
      add({ blame: promising });
    },
  });
  const comparison = walkthrough?.comparison;
  const clues = {
    failing: failing.map(({ packed }) => [...packed]),
    zeroTests: zeroTests(code).map(({ condition }) => code.textOf(condition)),
    isOffByOne: mended?.isOffByOne ?? false,
  };
  const named = comparison && !report.mistake && mistakeSeen(problem, comparison, clues);
  const partly = mended && blameFromChange(code, mended, seen, false);
  const telltale: Blame | undefined = suspicion.telltale
    ? { line: suspicion.telltale, evidence: "change", isSure: false }
    : undefined;
  add({
    fix: mended ? describeFix(subject.source, code.text, mended) : null,
    blame: mended?.isWhole
      ? blameFromChange(code, mended, seen, true)
      : (promising ?? seen ?? partly ?? telltale),
    ...(named && { mistake: { code: named, step: comparison.departure?.step ?? 0 } }),
  });
  if (mended && walkthrough && !walkthrough.part) {
    add({ contrast: await contrast(subject, failure.case, walkthrough, mended.text) });
  }
}

/** Short cases of every kind, with what the solution does on each. */
async function takeSample(
  { problem, program, tracer, clock }: Subject,
  failure: Trial,
): Promise<Trial[]> {
  const short = suiteOf(problem, 3).filter(
    ({ input }) => input.packed.length <= MOST_SAMPLE_NUMBERS,
  );
  const cases = short.filter(
    ({ kind }, index) => index % (kind === "tiny" ? 16 : kind === "small" ? 2 : 1) === 0,
  );
  const isLate = deadline(clock, MOST_MS_TO_SAMPLE);
  if (!isExhausted(failure))
    return attemptAll(program, cases, { mostMs: 1000 + 4 * failure.ms }, isLate);
  // Only the traced program can be stopped cheaply.
  const stoppable = await tracer.program();
  return attemptAll(stoppable, cases.filter(isSmall), { mostMs: 20 }, isLate);
}
