import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { InputError, init, readInput, solve } from "../../dist/lib/node.js";

await init();

const forms = JSON.parse(readFileSync(new URL("../cases/pastes.json", import.meta.url), "utf8"));
const EXAMPLE = "2, 2, 0, 0, [[2, 1], [0, 1], [1, 1], [0, 1], [2, 1]]";

test("published forms give their inputs, stated answers and answers", () => {
  for (const { name, text, cases } of forms.filter((form) => !form.mayRefuse)) {
    const found = readInput(text).map((c) => ({
      answer: String(solve(c)),
      input: c.input,
      stated: c.expected?.toString() ?? null,
    }));
    assert.deepEqual(found, cases, name);
  }
});

test("solve takes a clone, and honours a changed input", () => {
  const [c] = readInput(EXAMPLE);
  assert.equal(solve(JSON.parse(JSON.stringify(c))), 4n);
  c.input.queries = [];
  assert.equal(solve(c), 1n);
});

test("a stated answer past 2^53 is exact", () => {
  assert.equal(readInput(`${EXAMPLE} -> 999999999999999999`)[0].expected, 999999999999999999n);
});

test("a broken case among good ones throws, with its place", () => {
  const text = `${EXAMPLE}\n😀 반례 [[1, 1]], [[1, 0]]`;
  assert.throws(() => readInput(text), InputError);
  assert.throws(() => readInput(text), { code: "point-zero", item: 1, line: 2, column: 22 });
  assert.equal(solve(readInput(EXAMPLE)[0]), 4n);
});

test("the limit of size counts bytes", () => {
  assert.throws(() => readInput("가".repeat(23_000_000)), { code: "too-large" });
});
