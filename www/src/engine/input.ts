// Inputs as the rest of the code passes them around: packed into one typed array.
// src/arguments.rs describes the layout. Nothing is checked here; a value of the wrong type
// becomes NaN, and Rust says what and where it is.

import { checked } from "./errors.js";
import * as wasm from "./wasm.js";

/** The arguments of one `solution` call. */
export interface Input {
  readonly problem: string;
  readonly packed: Float64Array;
}

export type Argument = number | number[][];

/** A rule of the judge's that an input breaks. */
export type Warning = wasm.Concern & wasm.Place & { message: string };

export const SIZES = ["tiny", "small", "medium", "large", "largest"] as const;
export type Size = (typeof SIZES)[number];

/** More than any valid input holds, so packing may stop here and leave the refusal to Rust. */
const MOST_NUMBERS = 2 ** 23;

export function parametersOf(problem: string): wasm.Parameter[] {
  return checked(() => wasm.parameters(problem));
}

export function pack(problem: string, values: readonly unknown[]): Input {
  const packer = new Packer();
  parametersOf(problem).forEach(({ shape }, index) => {
    if (shape === "table") packer.table(values[index]);
    else packer.number(values[index]);
  });
  return { problem, packed: packer.finish() };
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

/** Each number as it is, and each table as its count of rows. */
export function measure({ problem, packed }: Input): number[] {
  let at = 0;
  return parametersOf(problem).map(({ shape }) => {
    const value = packed[at++] ?? 0;
    if (shape === "table") for (let row = 0; row < value; row++) at += 1 + (packed[at] ?? 0);
    return value;
  });
}

export function isSameInput(a: Input, b: Input): boolean {
  const isSameSize = a.problem === b.problem && a.packed.length === b.packed.length;
  return isSameSize && a.packed.every((number, index) => number === b.packed[index]);
}

export function answerOf({ problem, packed }: Input): bigint {
  return checked(() => wasm.answer(problem, packed));
}

export function warningsOf({ problem, packed }: Input): Warning[] {
  return checked(() => wasm.warnings(problem, packed)).map(flattenWarning);
}

export function flattenWarning({ value, message }: wasm.Worded<wasm.Warning>): Warning {
  return { ...value.concern, ...value.place, message };
}

/** The same for a size and a seed on every platform, and in every release. */
export function randomInput(problem: string, size: Size, seed: number): Input {
  return { problem, packed: checked(() => wasm.random(problem, SIZES.indexOf(size), seed)) };
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function toNumber(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "bigint" ? Number(value) : Number.NaN;
}

class Packer {
  private numbers = new Float64Array(8);
  private length = 0;

  number(value: unknown): void {
    this.reserve(1);
    this.numbers[this.length++] = toNumber(value);
  }

  table(rows: unknown): void {
    this.number(isList(rows) ? rows.length : undefined);
    if (!isList(rows) || !this.reserve(rows.length * 3)) return;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      if (!isList(row) || !this.reserve(1 + row.length)) {
        this.number(undefined);
        return;
      }
      const { numbers } = this;
      let at = this.length;
      numbers[at++] = row.length;
      for (let item = 0; item < row.length; item++) numbers[at++] = toNumber(row[item]);
      this.length = at;
    }
  }

  finish(): Float64Array {
    return this.numbers.subarray(0, this.length);
  }

  private reserve(more: number): boolean {
    const needed = this.length + more;
    if (needed <= this.numbers.length) return true;
    if (needed > MOST_NUMBERS) return false;
    const larger = new Float64Array(Math.max(needed, this.numbers.length * 2));
    larger.set(this.finish());
    this.numbers = larger;
    return true;
  }
}
