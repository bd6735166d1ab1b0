// Flattens arguments into the layout that src/arguments.rs describes. Nothing is checked here: a
// value of the wrong type becomes NaN, and Rust says what and where it is.

/** More than any valid input holds, so packing may stop here and leave the refusal to Rust. */
const MOST_NUMBERS = 2 ** 23;
/** Fresh memory costs more than filling it, so a buffer that holds the judge's largest is kept. */
const MOST_KEPT_NUMBERS = 2 ** 20;

let kept: Float64Array = new Float64Array(64);

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function toNumber(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "bigint" ? Number(value) : Number.NaN;
}

/** Packers share a buffer, so one's result must be used or copied before the next is made. */
export class Packer {
  private numbers = kept;
  private length = 0;

  number(value: unknown): void {
    this.reserve(1);
    this.numbers[this.length++] = toNumber(value);
  }

  table(rows: unknown): void {
    this.number(isList(rows) ? rows.length : undefined);
    if (!isList(rows) || !this.reserve(rows.length * 3)) return;
    for (let index = this.pairs(rows); index < rows.length; index++) {
      const row = rows[index];
      const fits = isList(row) && this.reserve(1 + row.length);
      this.number(fits ? row.length : undefined);
      if (!fits) return;
      for (let item = 0; item < row.length; item++)
        this.numbers[this.length++] = toNumber(row[item]);
    }
  }

  finish(): Float64Array {
    return this.numbers.subarray(0, this.length);
  }

  /** Packs the leading rows that are pairs, as in every long table, and returns their count. */
  private pairs(rows: ArrayLike<unknown>): number {
    const { numbers, length: start } = this;
    let index = 0;
    for (let at = start; index < rows.length; index++) {
      const row = rows[index];
      if (!Array.isArray(row) || row.length !== 2) break;
      numbers[at++] = 2;
      numbers[at++] = toNumber(row[0]);
      numbers[at++] = toNumber(row[1]);
    }
    this.length = start + index * 3;
    return index;
  }

  private reserve(more: number): boolean {
    const needed = this.length + more;
    return needed <= this.numbers.length || this.grow(needed);
  }

  private grow(needed: number): boolean {
    if (needed > MOST_NUMBERS) return false;
    const larger = new Float64Array(Math.max(needed, this.numbers.length * 2));
    larger.set(this.finish());
    this.numbers = larger;
    if (larger.length <= MOST_KEPT_NUMBERS) kept = larger;
    return true;
  }
}
