// The JavaScript surface, through the shipped wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ballSteps,
  InputError,
  init,
  robotTicks,
  solveBall,
  solveRobots,
} from "../../dist/lib/node.js";
import { seededIntegers } from "../../tools/bench/inputs.mjs";
import { argumentsOf, readCases } from "../support/cases.mjs";

assert.throws(() => solveBall(1, 1, 0, 0, []), /await init\(\)/);
await init();

test("every recorded ball case", () => {
  for (const { name, input, answer } of readCases("ball")) {
    assert.equal(solveBall(...argumentsOf(input)), BigInt(answer), name);
    assert.equal([...ballSteps(...argumentsOf(input))].at(-1).count, BigInt(answer), name);
  }
});

test("every recorded robots case", () => {
  for (const { name, input, answer } of readCases("robots")) {
    assert.equal(solveRobots(...argumentsOf(input)), Number(answer), name);
    assert.equal([...robotTicks(...argumentsOf(input))].at(-1).total, Number(answer), name);
  }
});

test("ball steps have the documented shape, and end on an empty range", () => {
  assert.deepEqual(
    [
      ...ballSteps(2, 5, 1, 0, [
        [3, 1],
        [1, 4],
        [0, 2],
      ]),
    ],
    [
      { step: 0, range: { top: 1, bottom: 1, left: 0, right: 0 }, count: 1n },
      { step: 1, range: { top: 1, bottom: 1, left: 0, right: 2 }, count: 3n },
      { step: 2, range: null, count: 0n },
    ],
  );
});

test("robot ticks have the documented shape", () => {
  const [, meeting] = robotTicks(
    [
      [1, 1],
      [1, 3],
    ],
    [
      [1, 2],
      [2, 1],
    ],
  );
  assert.deepEqual(meeting, {
    tick: 1,
    robots: [
      { id: 1, r: 1, c: 2 },
      { id: 2, r: 1, c: 2 },
    ],
    collisions: [{ r: 1, c: 2, robots: [1, 2] }],
    total: 1,
  });
});

test("any step can be had directly, and a run can be iterated twice", () => {
  const [ball, robots] = ["ball", "robots"].map((name) => argumentsOf(readCases(name)[1].input));
  for (const steps of [ballSteps(...ball), robotTicks(...robots)]) {
    const all = [...steps];
    assert.equal(steps.length, all.length);
    for (const index of [3, 0, -1, 2.5, all.length, -all.length - 1, 2 ** 32]) {
      assert.deepEqual(steps.at(index), all.at(index));
    }
    assert.deepEqual([...steps], all);
    steps.free();
  }
});

test("a long list of queries gives what rolling each ball gives", () => {
  const integer = seededIntegers(3);
  const roll = (start, queries) =>
    queries.reduce(
      (at, [command, dx]) =>
        command > 1 ? at : Math.max(0, Math.min(999, at + (command ? dx : -dx))),
      start,
    );
  for (const count of [1000, 4095, 4096, 4097, 30_000]) {
    const queries = Array.from({ length: count }, () => [integer(0, 3), integer(1, 6)]);
    const ends = Array.from({ length: 1000 }, (_, start) => roll(start, queries));
    assert.equal(
      solveBall(1, 1000, 0, ends[0], queries),
      BigInt(ends.filter((end) => end === ends[0]).length),
    );
  }
});

test("BigInts and typed arrays are numbers and lists", () => {
  assert.equal(
    solveBall(10n ** 12n, 10 ** 12, 0, 0, [Float64Array.of(0, 1e12), [2n, 1e12]]),
    10n ** 24n,
  );
});

test("bad input names its field and index, and the module stays usable", () => {
  const points = [
    [1, 1],
    [1, 2],
  ];
  const late = [...Array(20_000).fill([0, 1]), [0, 0.5]];
  const refusals = [
    [() => solveBall(-1, 2, 0, 0, []), "out-of-range", "n"],
    [() => solveBall(2, 1.9, 0, 0, []), "fractional", "m"],
    [() => solveBall(2, Number.POSITIVE_INFINITY, 0, 0, []), "out-of-range", "m"],
    [() => solveBall(2, 2, 2, 0, []), "off-grid", "x"],
    [() => solveBall(2, 2, 0, "1", []), "not-a-number", "y"],
    [() => solveBall(2, 2, 0, 0), "not-a-list", "queries"],
    [() => solveBall(2, 2, 0, 0, [[0, 1], null]), "not-a-list", "queries[1]"],
    [() => solveBall(2, 2, 0, 0, ["01"]), "not-a-list", "queries[0]"],
    [() => solveBall(2, 2, 0, 0, [[0, 1, 2]]), "row-length", "queries[0]"],
    [() => solveBall(2, 2, 0, 0, [[0, true]]), "not-a-number", "queries[0][1]"],
    [() => solveBall(2, 2, 0, 0, [[2 ** 32, 1]]), "unknown-command", "queries[0][0]"],
    [() => solveBall(2, 2, 0, 0, late), "fractional", "queries[20000][1]"],
    [() => solveBall(2, 2, 0, 0, Array(2 ** 31)), "list-length", "queries"],
    [() => ballSteps(2, 2, 0, 0, [[4, 1]]), "unknown-command", "queries[0][0]"],
    [() => solveRobots([[1, -1]], [[1]]), "out-of-range", "points[0][1]"],
    [() => solveRobots(points, [[1, 0]]), "point-zero", "routes[0][1]"],
    [() => solveRobots(points, [[1, [2]]]), "not-a-number", "routes[0][1]"],
    [() => robotTicks(points, [[1], [3]]), "unknown-point", "routes[1][0]"],
  ];
  for (const [call, code, place] of refusals) {
    assert.throws(call, (error) => {
      assert.ok(error instanceof InputError);
      assert.deepEqual(
        [error.name, error.code, error.message.split(" ")[0]],
        ["InputError", code, place],
      );
      return true;
    });
    assert.equal(
      solveRobots(points, [
        [1, 2],
        [1, 2],
      ]),
      2,
    );
  }
});
