// Undoes what copying does to code: a blog's odd spaces, and the post round a code block. Every
// line keeps its number.

import type { Caution } from "../report.js";

export const LINE_BREAK = /\r\n?|\n/;

const WIDE_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const INVISIBLE = /\u200b|\u200c|\u200d|\u2060|\ufeff/g;
const FENCE = /^ {0,3}(```+|~~~+)[^`]*$/;

export function clean(source: string): { text: string; cautions: Caution[] } {
  const given = source.replace(/^\ufeff/, "").split(LINE_BREAK);
  const block = solutionBlock(given);
  const kept = block ? given.map((line, index) => (block.includes(index) ? line : "")) : given;
  const lines = kept.map((line) => line.replace(WIDE_SPACES, " ").replace(INVISIBLE, ""));
  // In a comment or a string they do no harm.
  const codeOf = (line = ""): string | undefined => line.split(/\/\/|\/\*|[#"'`]/)[0];
  const odd = lines.flatMap((line, index) =>
    codeOf(line) === codeOf(kept[index]) ? [] : [index + 1],
  );
  const cautions: Caution[] = [];
  if (block) cautions.push({ code: "from-markdown" });
  if (odd.length > 0) cautions.push({ code: "odd-spaces", lines: odd });
  return { text: lines.join("\n"), cautions };
}

/** The indices of the lines in the last fenced block that defines `solution`. */
function solutionBlock(lines: string[]): number[] | undefined {
  const blocks: number[][] = [];
  let isInside = false;
  for (const [index, line] of lines.entries()) {
    if (FENCE.test(line)) {
      isInside = !isInside;
      if (isInside) blocks.push([]);
    } else if (isInside) blocks.at(-1)?.push(index);
  }
  const defines = (index: number): boolean =>
    /\b(def|function|fun|func|int|long|ll|auto)\s+solution\s*\(|\bsolution\s*=[^=]/.test(
      lines[index] ?? "",
    );
  const isFenced = (index: number): boolean => blocks.some((block) => block.includes(index));
  // Otherwise the fences are in a comment of the code itself.
  const isPost = lines.every((_, index) => !defines(index) || isFenced(index));
  return isPost ? blocks.findLast((block) => block.some(defines)) : undefined;
}
