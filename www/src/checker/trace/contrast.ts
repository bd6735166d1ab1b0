// What a line had to do: the first value that the mended code works out differently.

import type { Subject } from "../subject.js";
import type { Case } from "../suite.js";
import { Tracer } from "./tracer.js";
import type { Walkthrough } from "./walkthrough.js";

const MOST_MS = 1000;
/** A longer one is a list, and too much for a sentence. */
const isShort = (shown: string): boolean => shown.length <= 32;

/** Each as in `top: 2 → 1`. Absent where that run has ended. */
export interface Contrast {
  did?: string | undefined;
  should?: string | undefined;
}

export async function contrast(
  { code, runner }: Subject,
  failed: Case,
  { visits }: Walkthrough,
  mended: string,
): Promise<Contrast | undefined> {
  const [recording] = await new Tracer(code.withText(mended), runner).record([failed], MOST_MS);
  const theirs = visits.flatMap(({ shown }) => shown).filter(isShort);
  const right = recording?.visits.flatMap(({ shown }) => shown).filter(isShort) ?? [];
  // A changed line may name other variables, and so show values that are the same in both runs.
  const did = theirs.find((shown) => !right.includes(shown));
  const nameOf = (shown = ""): string | undefined => /^[^ :[.]+/.exec(shown)?.[0];
  const missing = right.filter((shown) => !theirs.includes(shown));
  const should = did ? missing.find((shown) => nameOf(shown) === nameOf(did)) : missing[0];
  return right.length > 0 && should ? { did, should } : undefined;
}
