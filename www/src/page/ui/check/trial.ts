// One input put to a solution, and what came of it.

import { answerOf, type Input, unpack } from "../../../engine/input.js";
import type { Outcome } from "../../../runners/sandbox/protocol.js";
import type { Runtime } from "../../../runners/sandbox/runtime.js";

export interface Trial extends Outcome {
  input: Input;
  right: bigint;
  ms: number;
}

/** Runs the solution on an input, and gives up after `mostMs`. */
export type Attempt = (input: Input, mostMs: number) => Promise<Trial>;

export function attemptsOf(source: string, runtime: Runtime, signal: AbortSignal): Attempt {
  return async (input, mostMs) => {
    const call = { source, arguments: JSON.stringify(unpack(input)) };
    await runtime.start(signal);
    const elapsed = stopwatch();
    const outcome = await runtime.call(call, mostMs, signal);
    return { ...outcome, ms: elapsed(), input, right: answerOf(input) };
  };
}

export function gave({ ending }: Trial, answer: bigint): boolean {
  return ending.how === "returned" && ending.integer === String(answer);
}

export function isRight(trial: Trial): boolean {
  return gave(trial, trial.right);
}

/** A wrong answer or a crash. Running out of time or memory may be the browser's doing. */
export function isCounterexample(trial: Trial): boolean {
  return trial.ending.how === "threw" || (trial.ending.how === "returned" && !isRight(trial));
}

export function isExhausted({ ending }: Trial): boolean {
  return ending.how === "out-of-time" || ending.how === "out-of-memory";
}

/** The result gives the milliseconds since now. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => performance.now() - start;
}
