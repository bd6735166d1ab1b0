import type { Input } from "../../../engine/input.js";

/** What the checker's panel needs from the rest of the page. */
export interface CheckerHost {
  /** The input on the stage. */
  currentInput(): Input | undefined;
  /** Calls `listener` whenever another input comes onto the stage. */
  onInput(listener: () => void): void;
  /** Calls `listener` whenever the checker's tab is opened. */
  onOpen(listener: () => void): void;
  /** Puts an input on the stage. A ball's `step` counts the queries undone. */
  show(input: Input, how: { step?: number; play?: boolean }): void;
}
