import type { Kind } from "../../../engine/check.js";
import type { Argument } from "../../../engine/input.js";

/** The checker's words for one problem, in one language. */
export interface ProblemWords {
  name: string;
  /** How large an input is, as a phrase. */
  size(values: Argument[]): string;
  /** The button that jumps to a step. */
  goTo(step: number): string;
  /** What each kind of case holds. */
  kinds: Record<Kind, string>;
  /** For each of Rust's codes: what the mistake is, and what to do about it. */
  mistakes: Record<string, [title: string, explanation: string]>;
}
