/** Keeps the last few results of a costly function. */
export function memoized<Key, Value>(compute: (key: Key) => Value, most = 4): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    if (!results.has(key)) {
      if (results.size >= most) results.delete(results.keys().next().value as Key);
      results.set(key, compute(key));
    }
    return results.get(key) as Value;
  };
}
