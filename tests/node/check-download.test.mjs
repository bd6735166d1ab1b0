// The files for Java and C++ are run with the command that is shown, and their links are read back.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { init, readInput, solve } from "../../dist/lib/node.js";
import { checker, submissionOf } from "../support/checker.mjs";
import { ballInCpp, ballInJava, solution } from "../support/solutions.mjs";

await init();
const cwd = mkdtempSync(join(tmpdir(), "gridstep-test-"));
after(() => rmSync(cwd, { recursive: true }));

const fileOf = (source, to) =>
  checker.writeCheckFile(submissionOf(source), {
    address: "http://localhost/site/",
    language: "en",
    isWindows: false,
    ...to,
  });

/** With `seconds` in place of the limit on a case, so that a test need not wait it out. */
async function outputOf(source, to, seconds) {
  const { name, text, commands } = await fileOf(source, to);
  const hurried = text
    .replace("MILLIS_A_CASE = 15_000", `MILLIS_A_CASE = ${seconds}_000`)
    .replace("SECONDS_A_CASE = 10", `SECONDS_A_CASE = ${seconds}`);
  writeFileSync(join(cwd, name), seconds ? hurried : text);
  const { stdout, stderr } = spawnSync(commands[0], {
    cwd,
    shell: true,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  return stdout || stderr;
}

for (const path of ["robots/right/static-state.java", "odd/freopen.cpp"]) {
  test(`${path} passes`, async () =>
    assert.match(await outputOf(solution(path)), /^PASSED.* 1\d{3} cases/));
}

for (const [path, language, start, mistake] of [
  ["ball/wrong/int-product.java", "ko", /^오답/, "int-product"],
  [
    "ball/wrong/empty-test-last.cpp",
    "en",
    /^WRONG. Your solution returned 1 for/,
    "empty-test-last",
  ],
  [
    "robots/wrong/too-few-ticks.java",
    "en",
    /^CRASHED at line 8\. java.lang.IndexOutOfBounds/,
    "too-few-ticks",
  ],
]) {
  test(`${path} fails, with an input that can be pasted and a link that names its mistake`, async () => {
    const output = await outputOf(solution(path), { language });
    assert.match(output, start);
    const [pasted, ...more] = readInput(output);
    assert.deepEqual([pasted.expected, pasted.warnings, more], [solve(pasted), [], []]);
    const report = checker.readResults(
      new URL(output.trim().split("\n").at(-1)).searchParams.get("ran"),
    );
    assert.equal(report.mistake?.code, mistake);
    assert.deepEqual(
      checker.unpackNamed(checker.inputOf(report.problem, report.failure)),
      pasted.input,
    );
  });
}

test("an endless loop ends as a verdict", async () => {
  for (const source of [
    ballInJava("for (;;);"),
    ballInCpp("for (volatile bool on = true; on;) {}\nreturn 0;"),
  ]) {
    assert.match(await outputOf(source, {}, 2), /^SLOW/);
  }
});

test("other code gets another name, so that a second download cannot run the first", async () => {
  const names = await Promise.all(
    ["return 1;", "return 2;"].map(async (body) => (await fileOf(ballInJava(body))).name),
  );
  assert.notEqual(...names);
});

test("the C++ file suits compilers other than GCC", async () => {
  const { text, commands } = await fileOf(
    solution("faults/robots-11/right.cpp").replace("int t", "long t"),
    { isWindows: true },
  );
  assert.ok(text.startsWith("\ufeff"));
  assert.doesNotMatch(text, /bits\/stdc/);
  assert.match(
    text,
    /#include <map>.*Line 13: long has 32 bits|Line 13: long has 32 bits.*#include <map>/s,
  );
  assert.match(commands.join("\n"), /g\+\+ .*\n.*cl .*\/utf-8/);
});
