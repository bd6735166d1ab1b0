// The files for Java and C++ are downloaded, compiled with the commands shown, and run.

import { spawnSync } from "node:child_process";
import { init, readInput, solve } from "../../dist/lib/node.js";
import { openChecker, solutions, start } from "./checker.mjs";
import { expect, test } from "./fixtures.mjs";

const FIRST_LINES = {
  "ball/wrong/empty-test-last.cpp": "WRONG. Your solution returned 1 for this input.",
  "ball/wrong/int-product.java": /^WRONG. Your solution returned -?\d+ /,
  "robots/wrong/too-few-ticks.cpp": /^CRASHED/,
  "robots/wrong/too-few-ticks.java": /^CRASHED at line 8\. java.lang.IndexOutOfBounds/,
};

async function outputOf(page, source) {
  const [download] = await Promise.all([page.waitForEvent("download"), start(page, source)]);
  await download.saveAs(test.info().outputPath(download.suggestedFilename()));
  const commands = (await page.locator("#verdict pre").textContent()).replaceAll("\n", " && ");
  const options = { cwd: test.info().outputPath(), shell: true, encoding: "utf8" };
  const { stdout, stderr } = spawnSync(commands, { ...options, maxBuffer: 2 ** 26 });
  return stdout || stderr;
}

test.beforeAll(() => init());
test.beforeEach(({ page }) => openChecker(page));

for (const { path, source } of solutions("right", "java", "cpp")) {
  test(`${path} passes, on cases of every kind`, async ({ page }) => {
    expect(await outputOf(page, source)).toMatch(/^PASSED.*\n( {2}\w+: [1-9]\d* cases\n){5}$/);
  });
}

for (const { problem, path, source } of solutions("wrong", "java", "cpp")) {
  test(`${path} fails, on an input that the paste box reads`, async ({ page }) => {
    const output = await outputOf(page, source);
    expect(output).toMatch(FIRST_LINES[path] ?? /^(WRONG|CRASHED)/);
    const cases = readInput(output);
    expect(cases).toMatchObject([{ problem, warnings: [], expected: solve(cases[0]) }]);
  });
}

test("an endless loop in C++ ends as a verdict", async ({ page }) => {
  const source = `#include <vector>
    int solution(std::vector<std::vector<int>> points, std::vector<std::vector<int>> routes) {
      for (volatile bool forever = true; forever;) {}
      return 0;
    }`;
  expect(await outputOf(page, source)).toMatch(/^SLOW/);
});

test("an endless loop in Java ends as a verdict", async ({ page }) => {
  const source = "class Solution { int solution(int[][] points, int[][] routes) { for (;;); } }";
  expect(await outputOf(page, source)).toMatch(/^SLOW/);
});
