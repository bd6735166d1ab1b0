// The least that a solver in wasm can do with nested arrays: write each number once, straight into
// wasm memory, and undo the queries there without a branch. Nothing is checked or allocated.

import binaryen from "binaryen";

/**
 * Undoes one shift on one axis. The shift is negative toward 0.
 * @param {string} low
 * @param {string} high
 * @param {string} last
 * @param {number} axis
 */
const undo = (low, high, last, axis) => `
  (local.set $own (select (local.get $shift) (i64.const 0)
    (i32.eq (i32.shr_u (local.get $command) (i32.const 1)) (i32.const ${axis}))))
  (local.set $edge (i64.sub (local.get ${low}) (local.get $own)))
  (local.set ${low} (select (local.get $edge) (i64.const 0)
    (i32.and (i64.gt_s (local.get $edge) (i64.const 0)) (i64.ne (local.get ${low}) (i64.const 0)))))
  (local.set $edge (i64.sub (local.get ${high}) (local.get $own)))
  (local.set ${high} (select (local.get $edge) (local.get ${last})
    (i32.and (i64.lt_s (local.get $edge) (local.get ${last})) (i64.ne (local.get ${high}) (local.get ${last})))))
  (if (i64.gt_s (local.get ${low}) (local.get ${high})) (then (return (i64.const 0))))`;

const SOURCE = `(module (memory (export "memory") 64)
  (func (export "solve") (param $at i32) (param $lastRow i64) (param $lastColumn i64)
    (param $top i64) (param $bottom i64) (param $left i64) (param $right i64) (result i64)
    (local $command i32) (local $shift i64) (local $own i64) (local $edge i64)
    (loop $next
      (local.set $at (i32.sub (local.get $at) (i32.const 8)))
      (local.set $command (i32.load (local.get $at)))
      (local.set $shift (i64.load32_u offset=4 (local.get $at)))
      (local.set $shift (select (local.get $shift) (i64.sub (i64.const 0) (local.get $shift))
        (i32.and (local.get $command) (i32.const 1))))
      ${undo("$left", "$right", "$lastColumn", 0)}
      ${undo("$top", "$bottom", "$lastRow", 1)}
      (br_if $next (local.get $at)))
    (i64.mul (i64.add (i64.sub (local.get $bottom) (local.get $top)) (i64.const 1))
      (i64.add (i64.sub (local.get $right) (local.get $left)) (i64.const 1)))))`;

const module = new WebAssembly.Module(binaryen.parseText(SOURCE).emitBinary().slice());
const { memory, solve } =
  /** @type {{ memory: WebAssembly.Memory, solve: (end: number, ...edges: bigint[]) => bigint }} */ (
    new WebAssembly.Instance(module).exports
  );
const flat = new Int32Array(memory.buffer);

/** @param {number[][]} queries Their numbers must fit 32 bits. */
function flatten(queries) {
  for (let index = 0; index < queries.length; index++) {
    const query = /** @type {[number, number]} */ (queries[index]);
    flat[2 * index] = query[0];
    flat[2 * index + 1] = query[1];
  }
}

/** @type {(...ball: import("./inputs.mjs").BallArguments) => bigint} */
export function solveBall(n, m, x, y, queries) {
  flatten(queries);
  return solve(queries.length * 8, ...[n - 1, m - 1, x, x, y, y].map(BigInt));
}
