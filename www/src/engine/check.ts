// What Rust knows for the checker: cases, smaller candidates, and models of known mistakes.

import { checked } from "./errors.js";
import instantiate, * as wasm from "./generated/checker.js";
import type { Input } from "./input.js";
import type { WasmSource } from "./wasm.js";

export type Kind = wasm.Kind;
export type Replay = wasm.Replay;

/** In the order to try them. */
export const KINDS: readonly Kind[] = ["tiny", "small", "medium", "extreme", "largest"];

/** Await it before anything else in this file. */
export async function loadChecker(source: WasmSource): Promise<void> {
  await instantiate({ module_or_path: source });
}

/** The cases of one kind, in a fixed order. Call `free` when done. */
export class Cases {
  readonly count: number;
  private readonly stream: wasm.CaseStream;

  constructor(
    private readonly problem: string,
    kind: Kind,
  ) {
    this.stream = checked(() => new wasm.CaseStream(problem, KINDS.indexOf(kind)));
    this.count = this.stream.remaining();
  }

  take(): Input | undefined {
    const packed = this.stream.take();
    return packed && { problem: this.problem, packed };
  }

  free(): void {
    this.stream.free();
  }
}

export function* casesOf(problem: string, kind: Kind): Generator<Input, void> {
  const cases = new Cases(problem, kind);
  try {
    for (let input = cases.take(); input; input = cases.take()) yield input;
  } finally {
    cases.free();
  }
}

export interface Candidate {
  input: Input;
  /** Says that it still fails, so that later candidates are smaller than this one. */
  accept(): void;
}

/** Smaller inputs to try, until nothing can be removed from or lowered in the last one accepted. */
export function* smallerThan({ problem, packed }: Input): Generator<Candidate, void> {
  const shrinking = checked(() => new wasm.Shrinking(problem, packed));
  try {
    for (let next = shrinking.propose(); next; next = shrinking.propose()) {
      const input = { problem, packed: next };
      yield { input, accept: () => shrinking.accept(input.packed) };
    }
  } finally {
    shrinking.free();
  }
}

export interface Mistake extends wasm.KnownMistake {
  /** What a solution with this mistake does, unless the input is far past the judge's size. */
  replay(input: Input): Replay | undefined;
}

export function mistakesOf(problem: string): Mistake[] {
  return checked(() => wasm.mistakes(problem)).map((mistake, index) => ({
    ...mistake,
    replay: ({ packed }) => wasm.replay(problem, index, packed),
  }));
}
