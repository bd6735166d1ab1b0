// A line that comes to read like the rest of its file is likelier to be what was meant.

import { applied, type Code, type Edit } from "../source/code.js";
import { shapeOf } from "./change.js";

/** Rates the first edit's line, from about -1 for stranger than before to 1 for more familiar. */
export function familiarityIn(code: Code): (edits: Edit[]) => number {
  const lines = code.text.split("\n");
  const linesWith = new Map<string, number[]>();
  for (const [index, line] of lines.entries()) {
    for (const phrase of phrasesOf(line))
      linesWith.set(phrase, [...(linesWith.get(phrase) ?? []), index + 1]);
  }
  return (edits) => {
    const number = code.lineAt(edits[0]?.from ?? 0);
    const { from, to } = code.line(number);
    const touched = edits.map((edit) => code.lineAt(edit.from));
    const own = edits.filter(
      (edit) => edit.from >= from && edit.to <= to && !edit.insert.includes("\n"),
    );
    const before = code.lineText(number);
    const after = applied(
      before,
      own.map((edit) => ({ ...edit, from: edit.from - from, to: edit.to - from })),
    );
    const elsewhere = (phrase: string): number =>
      linesWith.get(phrase)?.filter((it) => !touched.includes(it)).length ?? 0;
    const rate = (line: string): number =>
      [...phrasesOf(line)].reduce((sum, it) => sum + Math.log1p(elsewhere(it)), 0);
    return Math.tanh((rate(after) - rate(before)) / 2);
  };
}

/** A line's shape, and each three tokens in a row. */
function phrasesOf(line: string): Set<string> {
  const tokens = line.match(/[\p{L}\d_$]+|[-+*<>=!&|]+|\S/gu) ?? [];
  return new Set([
    shapeOf(line),
    ...tokens.slice(2).map((_, at) => tokens.slice(at, at + 3).join(" ")),
  ]);
}
