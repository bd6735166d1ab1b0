// Cells as people read and type them.

import type { Cell } from "../../engine/wasm.js";

export const ARROW_STEPS: Record<string, Cell> = {
  ArrowLeft: { r: 0, c: -1 },
  ArrowRight: { r: 0, c: 1 },
  ArrowUp: { r: -1, c: 0 },
  ArrowDown: { r: 1, c: 0 },
};

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.r === b.r && a.c === b.c;
}

/** Without separators in the numbers, which would be hard to tell from the one between them. */
export function cellName({ r, c }: Cell): string {
  return `(${r}, ${c})`;
}

/** The form that links and text fields hold. */
export function writeCell({ r, c }: Cell): string {
  return `${r},${c}`;
}

/** Reads "3,4", "3 4", "(3, 4)" or "1,000, 2,000". */
export function readCell(text = ""): Cell | undefined {
  const plain = text.normalize("NFKC").replace(/^[\s([]+|[\s)\]]+$/g, "");
  const [, r, c] =
    /^(\d+)\s*[,\s]\s*(\d+)$/.exec(plain) ??
    /^(\d+|\d{1,3}(?:,\d{3})+),?\s+(\d+|\d{1,3}(?:,\d{3})+)$/.exec(plain) ??
    [];
  return r && c
    ? { r: Number(r.replaceAll(",", "")), c: Number(c.replaceAll(",", "")) }
    : undefined;
}
