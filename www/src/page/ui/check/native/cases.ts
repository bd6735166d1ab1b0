// The cases and their answers as text, for a file that runs outside the page. The file then needs
// no knowledge of the problem: it only reads numbers, calls the solution and compares.
//
// A case is its kind, whether it is essential, its answer, then its arguments, and ends in ";".
// A table is its count of rows, a period, and that many rows, each as its length and its numbers.
// The rest of the rows repeat those, which keeps 200,000 queries short.

import { casesOf, KINDS, type Kind } from "../../../../engine/check.js";
import { type Argument, answerOf, unpack } from "../../../../engine/input.js";
import { ESSENTIAL } from "../search.js";

const CHARACTERS_A_KIND = 40_000;
const LONGEST_PERIOD = 100;
/** Compilers limit the length of one string literal, and Java the count in one array. */
const CHARACTERS_A_LITERAL = 1000;

/** String literals, a line each, that join up to all the cases. */
export function caseLiterals(problem: string): string {
  const text = KINDS.map((kind) => casesText(problem, kind)).join("");
  const literals = text.match(new RegExp(`.{1,${CHARACTERS_A_LITERAL}}`, "g")) ?? [];
  return literals.map((literal) => `"${literal}",`).join("\n");
}

function casesText(problem: string, kind: Kind): string {
  let text = "";
  let count = 0;
  for (const input of casesOf(problem, kind)) {
    const isEssential = count++ < ESSENTIAL[kind];
    if (!isEssential && text.length > CHARACTERS_A_KIND) break;
    const head = [KINDS.indexOf(kind), Number(isEssential), answerOf(input)];
    text += `${[...head, ...unpack(input).flatMap(numbersOf)].join(" ")};`;
  }
  return text;
}

function numbersOf(argument: Argument): number[] {
  if (typeof argument === "number") return [argument];
  const rows = argument.slice(0, periodOf(argument));
  return [argument.length, rows.length, ...rows.flatMap((row) => [row.length, ...row])];
}

function periodOf(table: number[][]): number {
  const rows = table.map(String);
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    if (rows.every((row, index) => row === rows[index % period])) return period;
  }
  return rows.length;
}
