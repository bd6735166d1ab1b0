// Every wrong solution is caught and explained, no right one is accused, and odd ones get sense.

import { openChecker, shownCase, solution, solutions, verdictOf } from "./checker.mjs";
import { expect, test } from "./fixtures.mjs";

const js = (body) => `function solution(n, m, x, y, queries) {\n${body}\n}`;
const python = (body) => `def solution(n, m, x, y, queries):\n    ${body}`;
const REWRAPS_STDOUT = "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf8')";
const verdict = (page) => page.locator("#verdict");

test.beforeEach(({ page }) => openChecker(page));

for (const language of ["js", "py"]) {
  test(`every wrong .${language} solution is caught, and its mistake named`, async ({ page }) => {
    for (const { path, name, source } of solutions("wrong", language)) {
      const expected = name === "too-few-ticks" ? "crashed" : "wrong";
      expect(await test.step(path, () => verdictOf(page, source)), path).toBe(expected);
      await expect(page.locator("[data-mistake]"), path).toHaveAttribute("data-mistake", name);
    }
  });
}

for (const { path, source } of solutions("right", "js", "py")) {
  test(`${path} passes, on cases of every kind`, async ({ page }) => {
    expect(await test.step(path, () => verdictOf(page, source))).toBe("passed");
    await expect(verdict(page)).toContainText("not a proof");
    await expect(page.locator(".check-tallies td")).toHaveText(Array(5).fill(/^[1-9]/));
  });
}

test("a wrong answer comes with the smallest input and both answers", async ({ page }) => {
  expect(await verdictOf(page, solution("robots/wrong/crowd-counted-again.js"))).toBe("wrong");
  expect(await shownCase(page)).toEqual(["[[1,1], [1,2]]", "[[1,2], [1,2], [1,2]]", "2"]);
  await expect(page.locator(".check-answers dd")).toHaveText(["4", "2"]);
});

test("a mistake that needs a medium size is shrunk to its threshold", async ({ page }) => {
  const right = solution("ball/wrong/empty-test-off-by-one.js").replace(/> (n|m) /g, ">= $1 ");
  const wrong = right.replace("return BigInt", "if (queries.length > 20 && n > 30) return -1;\n$&");
  expect(await verdictOf(page, wrong)).toBe("wrong");
  const queries = `[${Array(21).fill("[0,1]").join(", ")}]`;
  expect(await shownCase(page)).toEqual(["31", "1", "0", "0", queries, "1"]);
});

test("no mistake is named for agreeing on the counterexample alone", async ({ page }) => {
  // Several known mistakes also give 1 on the smallest input that breaks this.
  expect(await verdictOf(page, js("return 1;"))).toBe("wrong");
  await expect(verdict(page)).toContainText("None of the known mistakes");
});

test("odd JavaScript gets a verdict that explains it", async ({ page }) => {
  for (const [source, expected, text] of [
    [js(""), "wrong", "undefined"],
    [js("return 0.5;"), "wrong", "0.5"],
    [js("return [NaN, { a: 1n }];"), "wrong", "[NaN, {a: 1n}]"],
    [`async ${js("return 1;")}`, "wrong", "Promise"],
    [js("\nreturn queries[9][0];"), "crashed", /TypeError.*Line 3/],
    [js("throw 'no';"), "crashed", '"no"'],
    [js("return solution(n, m, x, y, queries);"), "crashed", "recursion went too deep"],
    [js("let a = 1;\nlet b = ;\nreturn a;"), "crashed", /SyntaxError.*Line 3/],
    [`${js("return 1;")}\nmissing();`, "crashed", /before solution was called.*Line 4/],
    ["const answer = 1;", "crashed", "no function named solution"],
    [js("return require('lodash').sum([1]);"), null, "uses lodash"],
  ]) {
    expect(await verdictOf(page, source), source).toBe(expected);
    await expect(verdict(page), source).toContainText(text);
  }
});

test("odd Python gets a verdict that explains it", async ({ page }) => {
  for (const [source, expected, text] of [
    [python("pass"), "wrong", "None"],
    [python("return float('nan')"), "wrong", "nan"],
    [python("return 10 ** 5000"), "wrong", "int"],
    [python("print('seen', n); return 2.0"), "wrong", "seen 1"],
    [`${REWRAPS_STDOUT}\n${python("print('한글')")}`, "wrong", "한글"],
    [python("return queries[9]"), "crashed", /IndexError.*Line 2/],
    [python("return [0] * 2**40"), "slow", "Out of memory"],
    [python("exit(3)"), "crashed", "SystemExit: 3"],
    [python("return solution(n, m, x, y, queries)"), "crashed", "recursion went too deep"],
    [python("a = 1\n  b = 2"), "crashed", /IndentationError.*Line 3/],
    [`${python("return 1")}\ninput()`, "crashed", /before solution was called.*EOFError/],
    [`import numpy as np\n${python("return np.zeros(n).sum()")}`, null, "uses numpy"],
    [`from numpy import *\n${python("return zeros(n).sum()")}`, null, "uses numpy"],
    [`import numpy as np\n${python("return n + np.inf")}`, null, "uses numpy"],
    [`from numpy import inf\n${python("return n + inf")}`, null, "uses numpy.inf"],
    [`from fractions import gcd\nimport a.b as c\n${python("return 0")}`, "wrong", "Your answer"],
  ]) {
    expect(await verdictOf(page, source), source).toBe(expected);
    await expect(verdict(page), source).toContainText(text);
  }
});

test("a solution that cannot be undone still gets a new world for each case", async ({ page }) => {
  const helper =
    "Object.defineProperty(Array.prototype, 'last', { get() { return this.at(-1); } });";
  expect(await verdictOf(page, `${helper}\n${js("return m;")}`)).toBe("wrong");
});

test("brute force is slow, and is not called wrong", async ({ page }) => {
  const bruteForce = js(`
    let answer = 0;
    for (let start = 0; start < n * m; start++) {
      let [r, c] = [Math.floor(start / m), start % m];
      for (const [command, dx] of queries) {
        r = Math.min(n - 1, Math.max(0, r + [0, 0, -dx, dx][command]));
        c = Math.min(m - 1, Math.max(0, c + [-dx, dx, 0, 0][command]));
      }
      if (r === x && c === y) answer++;
    }
    return answer;`);
  expect(await verdictOf(page, bruteForce)).toBe("slow");
  await expect(verdict(page)).toContainText(/on a [\d,]+ × [\d,]+ grid.*not the judge/);
});

test("printed output is capped, and stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await verdictOf(page, js(`console.log("${markup}".repeat(1e5)); return "${markup}";`));
  const printed = await verdict(page).locator("pre").textContent();
  expect(printed).toBe(markup.repeat(200).slice(0, 4000));
  await expect(page.locator(".check-answers .danger")).toContainText(markup);
  await expect(verdict(page).locator("img")).toHaveCount(0);
});
