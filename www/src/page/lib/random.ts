/** Whole numbers from `low` to `high`, the same ones for the same seed. */
export function seededIntegers(seed: number): (low: number, high: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
}
