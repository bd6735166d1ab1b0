import type { Kind } from "../../engine/check.js";
import type { Argument } from "../../engine/input.js";

/** The checker's words for one problem, in one language. Rust has the codes. */
export interface ProblemWords {
  name: string;
  /** How large an input is, as a phrase. */
  size(values: Argument[]): string;
  /** The button that jumps to a step. */
  goTo(step: number): string;
  /** What each kind of case holds. */
  kinds: Record<Kind, string>;
  /** What the mistake is, and what to do about it. */
  mistakes: Record<string, [title: string, explanation: string]>;
  /** What every failing input has, given the least of it. */
  traits: Record<string, (least: string) => string>;
  /** What to do when the time grows beyond hope. */
  quickerWay: string;
  /** What grows on a ladder, and what a time that goes with its first or second power depends on. */
  ladders: Record<string, [axis: string, linear: string, square: string]>;
}
