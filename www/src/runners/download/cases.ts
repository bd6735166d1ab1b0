// The cases and their answers as text, for a file that runs outside the page. The file then needs
// no knowledge of the problem: it only reads numbers, calls the solution and compares.
//
// A case is its answer, then its arguments, and ends in ";". A table is its count of rows, a period,
// and that many rows, each as its length and its numbers. The rest of the rows repeat those, which
// keeps 200,000 queries short.

import { listedCases } from "../../checker/elsewhere.js";
import { type Argument, unpack } from "../../engine/input.js";

const LONGEST_PERIOD = 100;
/** Compilers limit the length of one string literal, and Java the count in one array. */
const CHARACTERS_A_LITERAL = 1000;

/** String literals, a line each, that join up to all the cases. */
export function caseLiterals(problem: string): string {
  const cases = listedCases(problem).map(
    ({ right, input }) => `${[right, ...unpack(input).flatMap(numbersOf)].join(" ")};`,
  );
  const literals = cases.join("").match(new RegExp(`.{1,${CHARACTERS_A_LITERAL}}`, "g")) ?? [];
  return literals.map((literal) => `"${literal}",`).join("\n");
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
