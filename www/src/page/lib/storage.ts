// What the browser remembers between visits. Storage can be blocked or full; then nothing is kept.

/** The version of the stored format is part of every key. */
const PREFIX = "gridstep.v1.";

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
