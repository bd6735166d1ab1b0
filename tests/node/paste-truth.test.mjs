// The reader against the truth: programs are really run, with a `solution` that records its calls.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { InputError, init, readInput } from "../../dist/lib/node.js";
import { program } from "./paste-programs.mjs";

await init();

const programs = Array.from({ length: 3000 }, (_, seed) => program(seed + 1));

const PYTHON_RECORDER = `
import json, sys
def run(source):
    calls = []
    record = lambda *values: calls.append(json.dumps(values, separators=(",", ":")))
    exec(source, {"solution": record, "print": lambda *values: None})
    return calls
json.dump([run(source) for source in json.load(sys.stdin)], sys.stdout)
`;

/** For each source, the arguments of its calls as JSON. */
const RUNNERS = {
  python: (sources) =>
    JSON.parse(
      execFileSync("python3", ["-c", PYTHON_RECORDER], { input: JSON.stringify(sources) }),
    ),
  javascript: (sources) =>
    sources.map((source) => {
      const calls = [];
      const record = (...values) => calls.push(JSON.stringify(values));
      new Function("solution", "console", source)(record, { log() {} });
      return calls;
    }),
};

function reading(source) {
  try {
    return readInput(source).map(({ input }) => JSON.stringify(Object.values(input)));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

for (const [language, run] of Object.entries(RUNNERS)) {
  test(`a ${language} program is read as it runs, or refused`, (t) => {
    const truths = run(programs.map((it) => it[language]));
    let refused = 0;
    for (const [index, { [language]: source, isPlain }] of programs.entries()) {
      const found = reading(source);
      if (found instanceof InputError) {
        assert.ok(!isPlain, `${found.message}\n${source}`);
        refused++;
      } else {
        assert.deepEqual(new Set(found), new Set(truths[index]), source);
      }
    }
    t.diagnostic(`${programs.length - refused} agree, ${refused} refused`);
  });
}
