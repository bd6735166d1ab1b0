// Text to inputs and back. src/paste/ does the reading; docs/inputs.md lists the forms.

import type { BallInput } from "./ball.js";
import { checked, InputError } from "./errors.js";
import {
  answerOf,
  flattenWarning,
  type Input,
  pack,
  parametersOf,
  unpackNamed,
  type Warning,
} from "./input.js";
import type { RobotsInput } from "./robots.js";
import * as wasm from "./wasm.js";

/** One case of a text, good or broken. */
export type Entry = { line: number; commented: boolean } & (
  | { input: Input; expected?: bigint; warnings: Warning[] }
  | { error: InputError }
);

/** A problem with its arguments by name. */
export type NamedInput =
  { problem: "ball"; input: BallInput } | { problem: "robots"; input: RobotsInput };

export type Case = NamedInput & {
  /** The answer that the text gives, where it clearly gives one. It may be wrong. */
  expected?: bigint;
  /** The judge's rules that the input breaks. */
  warnings: Warning[];
};

const FORMATS = ["names", "arguments", "json", "python", "javascript", "java", "cpp"] as const;
export type Format = (typeof FORMATS)[number];

/** The largest text, in bytes of UTF-8. */
export const MOST_BYTES = 64 * 2 ** 20;

/** The cases whose `input` nobody has looked at, and so nobody has changed. */
const untouched = new WeakMap<NamedInput, () => bigint>();

export function tooLarge(): InputError {
  return new InputError("the text is larger than 64 MB", { code: "too-large", line: 1, column: 1 });
}

/** Every case in text order. Throws when the whole text is refused, or holds no case. */
export function readEntries(text: string): Entry[] {
  return readRaw(text, true).map(toEntry);
}

function readRaw(text: string, wantsAllValues: boolean): wasm.RawEntry[] {
  wasm.requireWasm();
  if (typeof text !== "string") {
    throw new InputError("the text is not a string", { code: "no-case", line: 1, column: 1 });
  }
  // No character is shorter than a byte, so most oversized texts need no encoding.
  if (text.length > MOST_BYTES) throw tooLarge();
  try {
    return wasm.readPaste(text, wantsAllValues);
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : toError(thrown as wasm.Worded<wasm.Refusal>);
  }
}

/** The cases in a text, in order. Throws an `InputError` if there is none, or any is broken. */
export function readInput(text: string): Case[] {
  // Most callers only solve. So a case that was solved on the way leaves its values behind, and
  // the text is read again if they are asked for.
  let withValues: Entry[] | undefined;
  return readRaw(text, false).map((raw, index) => {
    const { input, expected, warnings } = goodCase(toEntry(raw));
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

/** An input as text that reads back the same. */
export function writeInput({ problem, packed }: Input, format: Format): string {
  return checked(() => wasm.writePaste(problem, packed, FORMATS.indexOf(format)));
}

function toEntry([line, commented, outcome]: wasm.RawEntry): Entry {
  if (!Array.isArray(outcome)) return { line, commented, error: toError(outcome) };
  const [problem, packed, answer, expected, warnings] = outcome;
  return {
    line,
    commented,
    input: { problem, packed, answer },
    ...(expected !== undefined && { expected }),
    warnings: warnings.map(flattenWarning),
  };
}

function toError({ value, message }: wasm.Worded<wasm.Refusal>): InputError {
  const { line, column, cause } = value;
  const details = "fault" in cause ? { ...cause.fault, ...cause.place } : cause;
  return new InputError(message, { ...details, line, column });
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
