// The reader against the truth: programs are really run, with a `solution` that records its calls.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSource } from "../../tools/source.mjs";
import { program } from "./paste-programs.mjs";

const { loadReader, readEntries } = await importSource("www/src/engine/reader.ts");
await loadReader(readFileSync("www/src/engine/generated/reader_bg.wasm"));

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

/** A ball's arguments, packed as the reader packs them. */
function packed(call) {
  const [n, m, x, y, queries] = JSON.parse(call);
  return String([n, m, x, y, queries.length, queries.map((row) => [row.length, row])]);
}

for (const [language, run] of Object.entries(RUNNERS)) {
  test(`a ${language} program is read as it runs, or refused`, (t) => {
    const truths = run(programs.map((it) => it[language]));
    let refused = 0;
    for (const [index, { [language]: source, isPlain }] of programs.entries()) {
      const truth = new Set(truths[index].map(packed));
      const entries = readEntries(source);
      const found = entries.flatMap(({ input }) => (input ? [String(input.packed)] : []));
      if (found.length === entries.length) {
        assert.deepEqual(new Set(found), truth, source);
      } else {
        // The page offers the good cases of a text beside its broken ones.
        assert.ok(!isPlain && found.every((it) => truth.has(it)), source);
        refused++;
      }
    }
    t.diagnostic(`${programs.length - refused} agree, ${refused} refused`);
  });
}
