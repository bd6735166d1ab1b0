// The library's view of a text: cases whose arguments have the judge's names.

import type { BallInput } from "./ball.js";
import { answerOf, type Input, pack, parametersOf, unpackNamed, type Warning } from "./input.js";
import type { Entry } from "./paste.js";
import { readEntries } from "./reader.js";
import type { RobotsInput } from "./robots.js";
import { requireWasm } from "./wasm.js";

/** A problem with its arguments by name. */
export type NamedInput =
  { problem: "ball"; input: BallInput } | { problem: "robots"; input: RobotsInput };

export type Case = NamedInput & {
  /** The answer that the text gives, where it clearly gives one. It may be wrong. */
  expected?: bigint;
  /** The judge's rules that the input breaks. */
  warnings: Warning[];
};

/** The cases whose `input` nobody has looked at, and so nobody has changed. */
const untouched = new WeakMap<NamedInput, () => bigint>();

/** The cases in a text, in order. Throws an `InputError` if there is none, or any is broken. */
export function readInput(text: string): Case[] {
  requireWasm();
  // Most callers only solve. So a case that was solved on the way leaves its values behind, and
  // the text is read again if they are asked for.
  let withValues: Entry[] | undefined;
  return readEntries(text, false).map((entry, index) => {
    const { input, expected, warnings } = goodCase(entry);
    const values = (): Input => {
      if (input.answer === undefined) return input;
      withValues ??= readEntries(text);
      return goodCase(withValues[index] as Entry).input;
    };
    const named = withLazyInput(input.problem, values);
    untouched.set(named, () => answerOf(input));
    return Object.assign(named, expected !== undefined && { expected }, { warnings });
  });
}

function goodCase(entry: Entry): Extract<Entry, { input: Input }> {
  if ("error" in entry) throw entry.error;
  return entry;
}

/** The answer to a case, whether it comes from `readInput` or is built by hand. */
export function solve(c: NamedInput): bigint {
  return untouched.get(c)?.() ?? answerOf(packNamed(c));
}

/** Nested arrays cost more than reading and solving together, so they wait until asked for. */
function withLazyInput(problem: string, values: () => Input): NamedInput {
  let input: unknown;
  const named = {
    problem,
    get input() {
      if (untouched.delete(named)) input = unpackNamed(values());
      return input;
    },
    set input(replacement) {
      untouched.delete(named);
      input = replacement;
    },
  } as NamedInput;
  return named;
}

function packNamed({ problem, input }: NamedInput): Input {
  const byName: Record<string, unknown> = { ...input };
  const values = parametersOf(problem).map(({ name }) => byName[name]);
  return pack(problem, values);
}
