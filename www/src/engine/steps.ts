/** The steps of a run: in order through iteration, or any one through `at`. */
export interface Steps<T> extends Iterable<T> {
  /** How many steps there are, step 0 included. */
  readonly length: number;
  /** The step at `index`, like `Array.prototype.at`. It costs the same wherever it is. */
  at(index: number): T | undefined;
  /** Gives the wasm memory back now rather than at a garbage collection. */
  free(): void;
}

/** The step that `Array.prototype.at` would take for `index`, if there is one. */
export function resolveIndex(index: number, length: number): number | undefined {
  const whole = Math.trunc(index) || 0;
  const step = whole < 0 ? whole + length : whole;
  return step >= 0 && step < length ? step : undefined;
}
