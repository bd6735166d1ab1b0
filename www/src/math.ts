export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The step that a fractional position is heading for, and how much of the way it has come. */
export function glideAt(position: number): { step: number; share: number } {
  const step = Math.ceil(position);
  return { step, share: 1 - (step - position) };
}

/** Remembers the last few results of a costly function. */
export function remembered<Key, Value>(
  compute: (key: Key) => Value,
  most = 4,
): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    if (!results.has(key)) {
      if (results.size >= most) results.delete(results.keys().next().value as Key);
      results.set(key, compute(key));
    }
    return results.get(key) as Value;
  };
}
