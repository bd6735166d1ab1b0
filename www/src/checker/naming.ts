// Names the mistake behind a wrong answer.
//
// Many mistakes give the same answer on one tiny input. So each that explains the counterexample
// is only a suspect: the solution is then run on inputs that the suspects get wrong, and on
// ordinary ones, and a suspect is named only if it keeps predicting the answers.

import { type Mistake, mistakesOf } from "../engine/check.js";
import type { Input } from "../engine/input.js";
import { type Clock, deadline, type Program } from "./runner.js";
import { type Case, type SuiteCase, suiteOf } from "./suite.js";
import { attemptAll, integerOf, isExhausted, isRight, limitsLike, type Trial } from "./trial.js";

const TELLING_INPUTS = 20;
const ORDINARY_INPUTS = 80;
const MOST_MS = 15_000;
/** Of the inputs that the solution or the suspect gets wrong, how many must match. */
const LEAST_MATCHES = 5;
const LEAST_SHARE = 0.95;

/** A mistake, and the step at which it first goes wrong on some input. */
export interface NamedMistake {
  code: string;
  step: number;
  /** On how many inputs its model predicted what the solution did, and how many were tried. */
  agreement?: { agreed: number; tried: number };
}

export async function nameMistake(
  failure: Trial,
  program: Program,
  clock: Clock,
): Promise<NamedMistake | undefined> {
  const suspects = suspectsFor(failure);
  if (suspects.length === 0) return undefined;
  const cases = tellingCases(failure.case.input.problem, suspects);
  const more = await attemptAll(program, cases, limitsLike(failure), deadline(clock, MOST_MS));
  return convict(failure, [failure, ...more]);
}

/** The mistake that explains a failure and nearly all of the `evidence`. */
export function convict(failure: Trial, evidence: Trial[]): NamedMistake | undefined {
  const known = evidence.filter((trial) => !isExhausted(trial));
  let best: Required<NamedMistake> | undefined;
  for (const suspect of suspectsFor(failure)) {
    const agreed = known.filter((trial) => predicts(suspect, trial));
    const matches = agreed.filter((trial) => !isRight(trial)).length;
    const misses = known.length - agreed.length;
    const isConvincing = matches >= LEAST_MATCHES && matches >= LEAST_SHARE * (matches + misses);
    if (isConvincing && agreed.length > (best?.agreement.agreed ?? 0)) {
      const step = suspect.replay(failure.case.input)?.step ?? 0;
      best = {
        code: suspect.code,
        step,
        agreement: { agreed: agreed.length, tried: known.length },
      };
    }
  }
  return best;
}

/** The known mistakes that give `answer`, or `undefined` if the input is too large to try them. */
export function mistakesGiving(answer: bigint, input: Input): NamedMistake[] | undefined {
  const named: NamedMistake[] = [];
  for (const { code, replay } of mistakesOf(input.problem)) {
    const result = replay(input);
    if (!result) return undefined;
    const isMatch = result.answer === answer || asJavaScriptPrints(result.answer) === `${answer}`;
    if (isMatch && !named.some((it) => it.code === code)) named.push({ code, step: result.step });
  }
  return named;
}

/** Past 2^53 JavaScript prints a Number with zeros in place of its last digits. */
function asJavaScriptPrints(answer: bigint | undefined): string | undefined {
  const isNumber = answer !== undefined && BigInt(Number(answer)) === answer;
  return isNumber ? String(Number(answer)) : undefined;
}

function suspectsFor(failure: Trial): Mistake[] {
  return mistakesOf(failure.case.input.problem).filter((mistake) => predicts(mistake, failure));
}

function predicts(mistake: Mistake, trial: Trial): boolean {
  const answer = mistake.replay(trial.case.input)?.answer;
  if (answer !== undefined) return integerOf(trial) === String(answer);
  return trial.ending.how === "threw" && !trial.ending.isTooDeep;
}

/** From each list in turn, so that every suspect is heard if time is short. */
function tellingCases(problem: string, suspects: Mistake[]): Case[] {
  const first = (count: number, isWanted: (each: SuiteCase) => boolean): Case[] => {
    const wanted: Case[] = [];
    suiteOf(problem).some((each) => isWanted(each) && wanted.push(each) === count);
    return wanted;
  };
  const telling = ({ shownBy, replay }: Mistake): Case[] =>
    first(
      TELLING_INPUTS,
      (it) => it.kind === shownBy && `${replay(it.input)?.answer}` !== it.right,
    );
  const lists = [...suspects.map(telling), first(ORDINARY_INPUTS, ({ kind }) => kind === "small")];
  const turns = Array.from({ length: ORDINARY_INPUTS }, (_, turn) => turn);
  return [...new Set(turns.flatMap((turn) => lists.flatMap((list) => list[turn] ?? [])))];
}
