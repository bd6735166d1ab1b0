// Looks for an input that a solution fails, smallest first.
//
// Every kind of case has its own share of the time, so a sluggish solution still meets them all.

import { Cases, KINDS, type Kind } from "../../../engine/check.js";
import { type Attempt, isExhausted, isRight, stopwatch, type Trial } from "./trial.js";

/** How long a language may take, in milliseconds. */
export interface Patience {
  /** For all the cases of one kind. */
  share: number;
  /** For one tiny or small case. The judge allows about 10 s. */
  smallCase: number;
  /** For any other case. */
  largeCase: number;
}

/** How many cases of a kind the solution has got right, and how many there are. */
export interface Tally {
  kind: Kind;
  passed: number;
  count: number;
}

export interface Findings {
  tallies: Tally[];
  /** The first counterexample, or else the smallest case that took too much time or memory. */
  failure?: Trial;
  failedKind?: Kind;
}

export interface SearchWatcher {
  /** Before each case. `share` is how far the search has come, from 0 to 1. */
  onCase(kind: Kind, passed: number, share: number): void;
  onPass(trial: Trial): void;
}

/** These are tried however long they take. The first five extremes cover every theme. */
export const ESSENTIAL: Record<Kind, number> = {
  tiny: 2,
  small: 5,
  medium: 2,
  extreme: 5,
  largest: 1,
};

/** The part of its share that a kind gets in the first round. */
const GLANCE = 0.1;

interface Lane extends Tally {
  cases: Cases;
  spentMs: number;
}

/** A lane, and the time that it may have spent in all by the end of this turn. */
type Turn = [lane: Lane, untilMs: number];

function* turns(lanes: Lane[], share: number): Generator<Turn> {
  const short = lanes.filter(({ kind }) => kind !== "largest");
  // Most mistakes show within the first cases of some kind.
  for (const lane of short) yield [lane, share * GLANCE];
  for (const lane of lanes) yield [lane, share];
  // What one kind has not used goes to the others.
  for (const lane of short) yield [lane, lane.spentMs + share * lanes.length - totalMs(lanes)];
}

export async function search(
  problem: string,
  attempt: Attempt,
  patience: Patience,
  watcher: SearchWatcher,
): Promise<Findings> {
  const lanes = KINDS.map((kind): Lane => {
    const cases = new Cases(problem, kind);
    return { kind, cases, count: cases.count, passed: 0, spentMs: 0 };
  });

  async function firstFailure(lane: Lane, untilMs: number): Promise<Trial | undefined> {
    const mostMs = isSmall(lane.kind) ? patience.smallCase : patience.largeCase;
    while (lane.spentMs < untilMs || lane.passed < ESSENTIAL[lane.kind]) {
      const elapsed = stopwatch();
      const input = lane.cases.take();
      if (!input) break;
      watcher.onCase(lane.kind, totalPassed(lanes), shareDone(lanes, patience.share));
      const trial = await attempt(input, mostMs);
      if (!isRight(trial)) return trial;
      watcher.onPass(trial);
      lane.passed++;
      lane.spentMs += elapsed();
    }
    return undefined;
  }

  let findings: Omit<Findings, "tallies"> = {};
  let open = lanes;
  try {
    for (const [lane, untilMs] of turns(lanes, patience.share)) {
      const failure = open.includes(lane) && (await firstFailure(lane, untilMs));
      if (!failure) continue;
      findings = { failure, failedKind: lane.kind };
      if (!isExhausted(failure)) break;
      // Larger cases would fare no better, but a smaller one may still show a wrong answer.
      open = lanes.slice(0, lanes.indexOf(lane));
    }
  } finally {
    for (const { cases } of lanes) cases.free();
  }
  const tallies = lanes.map(({ kind, passed, count }) => ({ kind, passed, count }));
  return { ...findings, tallies };
}

export function isSmall(kind: Kind): boolean {
  return kind === "tiny" || kind === "small";
}

export function totalPassed(tallies: Tally[]): number {
  return tallies.reduce((sum, { passed }) => sum + passed, 0);
}

function totalMs(lanes: Lane[]): number {
  return lanes.reduce((sum, { spentMs }) => sum + spentMs, 0);
}

/** The search ends with its cases or with its time, whichever runs out first. */
function shareDone(lanes: Lane[], share: number): number {
  const ofCases = lanes.reduce((sum, { passed, count }) => sum + passed / count, 0);
  return Math.min(Math.max(ofCases, totalMs(lanes) / share) / lanes.length, 1);
}
