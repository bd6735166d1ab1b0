// What the browser remembers. Storage can be blocked or full; then nothing is kept.

/** The version of the stored format is part of every key. */
const PREFIX = "gridstep.v1.";

/** Between visits, or only for as long as this tab is open. */
type Store = "localStorage" | "sessionStorage";

export function recall(key: string, store: Store = "localStorage"): string | undefined {
  try {
    return globalThis[store].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function remember(key: string, value: string, store: Store = "localStorage"): boolean {
  try {
    globalThis[store].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
