// A value as text, much as Node prints it. Depth and length are capped, so cycles and huge arrays
// cost little.

const MOST_DEPTH = 3;
const MOST_ITEMS = 30;
const MOST_CHARACTERS = 500;

export function inspect(value: unknown): string {
  try {
    return describe(value, 0);
  } catch {
    // A getter or a `toString` of the solution's has thrown.
    return "[object]";
  }
}

function describe(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MOST_CHARACTERS));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) {
    return String(value).slice(0, MOST_CHARACTERS);
  }
  if (depth === MOST_DEPTH) return "…";

  const inner = (item: unknown): string => describe(item, depth + 1);
  if (value instanceof Promise) return "Promise {}";
  if (value instanceof Set) return `Set {${list(value, inner)}}`;
  if (value instanceof Map) return `Map {${list(value, (pair) => pair.map(inner).join(" => "))}}`;
  if (Symbol.iterator in value && "length" in value) {
    return `[${list(value as Iterable<unknown>, inner)}]`;
  }
  return `{${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}

function list<T>(items: Iterable<T>, show: (item: T) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MOST_ITEMS) return `${shown.join(", ")}, …`;
    shown.push(show(item));
  }
  return shown.join(", ");
}
