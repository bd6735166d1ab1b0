// Inputs as the rest of the code passes them around: packed into one typed array.
// src/arguments.rs describes the layout.

import { checked } from "./errors.js";
import { Packer } from "./packer.js";
import * as wasm from "./wasm.js";

/** The arguments of one `solution` call. */
export interface Input {
  readonly problem: string;
  readonly packed: Float64Array;
  /** Known if the reader found it on the way. */
  readonly answer?: bigint | undefined;
}

export type Argument = number | number[][];

/** A rule of the judge's that an input breaks. */
export type Warning = wasm.Concern & wasm.Place & { message: string };

export const SIZES = ["tiny", "small", "medium", "large", "largest"] as const;
export type Size = (typeof SIZES)[number];

const signatures = new Map<string, wasm.Parameter[]>();

export function parametersOf(problem: string): readonly wasm.Parameter[] {
  const parameters = signatures.get(problem) ?? checked(() => wasm.parameters(problem));
  signatures.set(problem, parameters);
  return parameters;
}

export function pack(problem: string, values: readonly unknown[]): Input {
  return { problem, packed: packBriefly(problem, values).slice() };
}

/** The answer to arguments that need not be kept. */
export function solveArguments(problem: string, values: readonly unknown[]): bigint {
  return answerOf({ problem, packed: packBriefly(problem, values) });
}

/** The result is good only until the next call. */
function packBriefly(problem: string, values: readonly unknown[]): Float64Array {
  const packer = new Packer();
  parametersOf(problem).forEach(({ shape }, index) => {
    if (shape === "table") packer.table(values[index]);
    else packer.number(values[index]);
  });
  return packer.finish();
}

/** The arguments in order, as fresh arrays. */
export function unpack({ problem, packed }: Input): Argument[] {
  let at = 0;
  const take = (): number => packed[at++] ?? Number.NaN;
  const list = <T>(item: () => T): T[] => {
    const items: T[] = [];
    for (let left = take(); left > 0; left--) items.push(item());
    return items;
  };
  const table = (): number[][] => list(() => list(take));
  return parametersOf(problem).map(({ shape }) => (shape === "table" ? table() : take()));
}

/** The arguments by the judge's names. */
export function unpackNamed(input: Input): Record<string, Argument | undefined> {
  const values = unpack(input);
  return Object.fromEntries(parametersOf(input.problem).map(({ name }, i) => [name, values[i]]));
}

/** Each number as it is, and each table as its count of rows. */
export function measure({ problem, packed }: Input): number[] {
  let at = 0;
  return parametersOf(problem).map(({ shape }, index, all) => {
    const value = packed[at++] ?? 0;
    const rowsToSkip = shape === "table" && index < all.length - 1 ? value : 0;
    for (let row = 0; row < rowsToSkip; row++) at += 1 + (packed[at] ?? 0);
    return value;
  });
}

export function isSameInput(a: Input, b: Input): boolean {
  if (a.problem !== b.problem || a.packed.length !== b.packed.length) return false;
  // A loop, because `every` takes a whole frame for a million numbers.
  for (let at = 0; at < a.packed.length; at++) if (a.packed[at] !== b.packed[at]) return false;
  return true;
}

export function answerOf({ problem, packed, answer }: Input): bigint {
  return answer ?? checked(() => wasm.answer(problem, packed));
}

export function flattenWarning({ value, message }: wasm.Worded<wasm.Warning>): Warning {
  return { ...value.concern, ...value.place, message };
}

/** The same for a size and a seed on every platform, and in every release. */
export function randomInput(problem: string, size: Size, seed: number): Input {
  return { problem, packed: checked(() => wasm.random(problem, SIZES.indexOf(size), seed)) };
}
