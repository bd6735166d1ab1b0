import type { Source } from "../../app/contract.js";

/** The oldest steps are forgotten once all of them together hold this many numbers. */
const MOST_NUMBERS = 8_000_000;

/** The inputs before and after the one on the stage. */
export class History {
  private readonly past: Source[] = [];
  private future: Source[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Notes that `source` has been replaced by an edit. */
  record(source: Source): void {
    this.past.push(source);
    this.future = [];
    const size = (): number => this.past.reduce((sum, { input }) => sum + input.packed.length, 0);
    while (this.past.length > 1 && size() > MOST_NUMBERS) this.past.shift();
  }

  /** The input to show in place of `current`, if there is one. */
  travel(direction: "undo" | "redo", current: Source): Source | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    if (from.length > 0) to.push(current);
    return from.pop();
  }
}
