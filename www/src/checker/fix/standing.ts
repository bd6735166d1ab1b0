// How a source stands on the sample, and whether a change to it is progress.

import type { Program } from "../runner.js";
import { integerOf, isExhausted, isRight, type Trial, trials } from "../trial.js";

/** How many failing cases a change meets first: more than one, as the smallest may show two faults. */
const GATES = 4;
/** The share of the failing cases that a change must mend to be built upon. */
const LEAST_GAIN = 0.15;
/** A counterexample that stays this long when shrunk is also slow to run. */
const HEAVY_NUMBERS = 60;

/** The original's own trials, sorted by what the source at hand makes of them. */
export interface Standing {
  failing: Trial[];
  passing: Trial[];
}

/** Undefined as soon as it is clear that `changed` is no progress on `before`. */
export async function standingAfter(
  before: Standing,
  changed: Program,
): Promise<Standing | undefined> {
  const mostMs = timeToAllow(before);
  const stride = Math.ceil(before.failing.length / GATES);
  const gates = before.failing.filter((_, index) => index % stride === 0).map((it) => it.case);
  const texts = gates.map(({ text }) => text);
  const outcomes = await changed.call(texts, { mostMs });
  if (!outcomes.some((outcome, index) => integerOf(outcome) === gates[index]?.right))
    return undefined;

  const order = interleaved(before.failing, before.passing);
  const cases = order.map((it) => it.case);
  const after: Standing = { failing: [], passing: [] };
  let [mended, broken, stuck] = [0, 0, 0];
  for await (const trial of trials(changed, cases, { mostMs: 5 * mostMs })) {
    const original = order[after.failing.length + after.passing.length] as Trial;
    const wasFailing = before.failing.includes(original);
    after[isRight(trial) ? "passing" : "failing"].push(original);
    mended += Number(wasFailing && isRight(trial));
    broken += Number(!wasFailing && !isRight(trial));
    stuck += Number(isExhausted(trial));
    // With two faults some cases are right by accident, so a true change may break a few.
    const breaksTooMany = broken > 0.5 + mended / 5;
    const mendsTooFew = after.failing.length > 8 + mended / LEAST_GAIN;
    if (breaksTooMany || mendsTooFew || stuck > 2) return undefined;
  }
  return mended - broken < LEAST_GAIN * before.failing.length ? undefined : after;
}

/** Endless loops are common among changes, so they get little more than the original needed. */
function timeToAllow({ failing, passing }: Standing): number {
  const ended = [...failing, ...passing].filter((it) => !isExhausted(it));
  const typical = ended.map(({ ms }) => ms).sort((a, b) => a - b)[ended.length >> 1] ?? 0;
  const [first] = failing as [Trial];
  const isHeavy = !isExhausted(first) && first.case.input.packed.length > HEAVY_NUMBERS;
  return 15 + 30 * typical + (isHeavy ? 100 + 10 * first.ms : 0);
}

function interleaved<T>(a: T[], b: T[]): T[] {
  const pairs = Array.from({ length: Math.max(a.length, b.length) }, (_, at) => [a[at], b[at]]);
  return pairs.flat().filter((it) => it !== undefined);
}
