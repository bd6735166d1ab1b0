// Tries Rust's smaller candidates on the solution, and keeps each one that still breaks it.

import { smallerThan } from "../../../engine/check.js";
import { type Attempt, isCounterexample, stopwatch, type Trial } from "./trial.js";

export interface Shrunk {
  smallest: Trial;
  /** False if time ran out while something could perhaps still be removed or lowered. */
  isMinimal: boolean;
}

export async function shrink(failure: Trial, attempt: Attempt, mostMs: number): Promise<Shrunk> {
  const elapsed = stopwatch();
  let smallest = failure;
  for (const { input, accept } of smallerThan(failure.input)) {
    if (elapsed() > mostMs) return { smallest, isMinimal: false };
    const trial = await attempt(input, timeForOneLike(failure));
    if (isCounterexample(trial)) {
      accept();
      smallest = trial;
    }
  }
  return { smallest, isMinimal: true };
}

/** Enough for an input that is no harder than this one, without waiting out an endless loop. */
export function timeForOneLike(trial: Trial): number {
  return 2000 + 4 * trial.ms;
}
