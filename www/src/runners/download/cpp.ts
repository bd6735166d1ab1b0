/** The headers that solutions use, each with the names that call for it. */
const HEADERS: Record<string, RegExp> = {
  "algorithm climits cstdint cstdio cstdlib cstring string tuple utility vector": /^/,
  array: /array/,
  bitset: /bitset/,
  cassert: /assert/,
  cctype: /\b(is|to)(digit|alpha|upper|lower)/,
  cmath: /\b(sqrt|pow|floor|ceil|log\d*|fabs|round|hypot)\b/,
  "deque queue stack": /deque|queue|stack/,
  functional: /function|greater|less|hash/,
  iostream: /\b(cout|cin|cerr|ios|endl)/,
  limits: /numeric_limits/,
  list: /\blist\s*</,
  "map set": /\b(multi)?(map|set)\b/,
  numeric: /accumulate|iota|gcd|lcm/,
  sstream: /stringstream/,
  "unordered_map unordered_set": /unordered_/,
};

/** A stand-in for `bits/stdc++.h`, which only GCC has, and which takes it seconds to read. */
export function headersFor(source: string): string {
  const needed = Object.entries(HEADERS).filter(([, names]) => names.test(source));
  return needed
    .flatMap(([headers]) => headers.split(" ").map((name) => `#include <${name}>\n`))
    .join("");
}
