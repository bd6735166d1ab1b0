// Names the mistake behind a wrong answer.
//
// Many mistakes give the same answer on one tiny input. So each that explains the counterexample
// is only a suspect: the solution is then run on inputs that the suspects get wrong, and on
// ordinary ones, and a suspect is named only if it keeps predicting the answers.

import { casesOf, type Mistake, mistakesOf } from "../../../engine/check.js";
import { answerOf, type Input } from "../../../engine/input.js";
import { timeForOneLike } from "./shrink.js";
import { type Attempt, gave, isExhausted, isRight, stopwatch, type Trial } from "./trial.js";

const TELLING_INPUTS = 20;
const ORDINARY_INPUTS = 80;
/** Of the inputs that the solution or the suspect gets wrong, how many must match. */
const LEAST_MATCHES = 5;
const LEAST_SHARE = 0.95;

/** A mistake, and the step at which it first goes wrong on some input. */
export interface Finding {
  code: string;
  step: number;
}

export interface Diagnosis extends Finding {
  /** On how many inputs the mistake predicted what the solution did, and how many were tried. */
  agreed: number;
  tried: number;
}

export async function diagnose(
  failure: Trial,
  attempt: Attempt,
  mostMs: number,
): Promise<Diagnosis | undefined> {
  const { problem } = failure.input;
  const suspects = mistakesOf(problem).filter((mistake) => predicts(mistake, failure));
  if (suspects.length === 0) return undefined;

  const elapsed = stopwatch();
  const trials = [failure];
  for (const input of probes(problem, suspects)) {
    if (elapsed() > mostMs) break;
    const trial = await attempt(input, timeForOneLike(failure));
    if (!isExhausted(trial)) trials.push(trial);
  }

  let best: Diagnosis | undefined;
  for (const suspect of suspects) {
    const agreed = trials.filter((trial) => predicts(suspect, trial));
    const matches = agreed.filter((trial) => !isRight(trial)).length;
    const misses = trials.length - agreed.length;
    const isConvincing = matches >= LEAST_MATCHES && matches >= LEAST_SHARE * (matches + misses);
    if (isConvincing && agreed.length > (best?.agreed ?? 0)) {
      const step = suspect.replay(failure.input)?.step ?? 0;
      best = { code: suspect.code, step, agreed: agreed.length, tried: trials.length };
    }
  }
  return best;
}

/** The known mistakes that give `answer`, or `undefined` if the input is too large to try them. */
export function mistakesGiving(answer: bigint, input: Input): Finding[] | undefined {
  const findings: Finding[] = [];
  for (const { code, replay } of mistakesOf(input.problem)) {
    const result = replay(input);
    if (!result) return undefined;
    const isMatch = result.answer === answer || asJavaScriptPrints(result.answer) === `${answer}`;
    if (isMatch && !findings.some((it) => it.code === code)) {
      findings.push({ code, step: result.step });
    }
  }
  return findings;
}

/** Past 2^53 JavaScript prints a Number with zeros in place of its last digits. */
function asJavaScriptPrints(answer: bigint | undefined): string | undefined {
  const isNumber = answer !== undefined && BigInt(Number(answer)) === answer;
  return isNumber ? String(Number(answer)) : undefined;
}

function predicts(mistake: Mistake, trial: Trial): boolean {
  const answer = mistake.replay(trial.input)?.answer;
  if (answer !== undefined) return gave(trial, answer);
  return trial.ending.how === "threw" && !trial.ending.isTooDeep;
}

/** Different inputs, from each list in turn, so that every suspect is heard if time is short. */
function probes(problem: string, suspects: Mistake[]): Input[] {
  const telling = ({ shownBy, replay }: Mistake): Input[] => {
    const isTelling = (input: Input): boolean => replay(input)?.answer !== answerOf(input);
    return first(TELLING_INPUTS, casesOf(problem, shownBy), isTelling);
  };
  const lists = [...suspects.map(telling), first(ORDINARY_INPUTS, casesOf(problem, "small"))];
  const turns = Array.from({ length: ORDINARY_INPUTS }, (_, turn) => turn);
  const inputs = turns.flatMap((turn) => lists.flatMap((list) => list[turn] ?? []));
  return [...new Map(inputs.map((input) => [input.packed.join(), input])).values()];
}

function first(count: number, inputs: Iterable<Input>, isWanted = (_: Input) => true): Input[] {
  const wanted: Input[] = [];
  for (const input of inputs) {
    if (isWanted(input) && wanted.push(input) === count) break;
  }
  return wanted;
}
