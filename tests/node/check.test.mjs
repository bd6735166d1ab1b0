// The parts of the checker that need no browser: detection, module syntax, and its words.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The page's modules, as a browser that prefers `language` would run them. */
async function importChecker(language) {
  const modules = [
    "page/ui/check/detect",
    "runners/javascript/module-syntax",
    "page/ui/check/problems",
    "page/app/language",
  ];
  const contents = [...modules, "engine/check", "engine/wasm"]
    .map((path) => `export * from "./${path}.js";`)
    .join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fromRoot("www/src") },
    bundle: true,
    format: "esm",
    write: false,
    define: { "navigator.languages": JSON.stringify([language]) },
  });
  const checker = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  await checker.loadWasm(readFileSync(fromRoot("dist/lib/gridstep.wasm")));
  await checker.loadChecker(readFileSync(fromRoot("www/src/engine/generated/checker_bg.wasm")));
  checker.startLanguage();
  return checker;
}

const checker = await importChecker("en");
const { PROBLEM_NAMES, asFunctionBody, detectLanguage, detectProblem, mistakesOf } = checker;

const detect = (source) => [detectLanguage(source), detectProblem(source, PROBLEM_NAMES)];
const filesIn = (folder) => readdirSync(fromRoot(`tests/solutions/${folder}`));
const codesOf = (problem) => new Set(mistakesOf(problem).map(({ code }) => code));

test("every solution's language and problem are detected", () => {
  const languages = { js: "javascript", py: "python", java: "java", cpp: "cpp" };
  for (const problem of PROBLEM_NAMES) {
    for (const folder of [`${problem}/right`, `${problem}/wrong`]) {
      for (const file of filesIn(folder)) {
        const source = readFileSync(fromRoot(`tests/solutions/${folder}/${file}`), "utf8");
        assert.deepEqual(detect(source), [languages[file.split(".")[1]], problem], file);
      }
    }
  }
});

test("detection is not misled by names, annotations or comments", () => {
  for (const [source, expected] of [
    ["def solution(a: dict[int, int], b: list,\n): pass", ["python", "robots"]],
    ["def solution(n: int, m: int, x: int, y: int, q: list): pass", ["python", "ball"]],
    ["solution = lambda points, routes: 0", ["python", "robots"]],
    ["# include the start\ndef solution(p, r): pass", ["python", "robots"]],
    [
      "/*\ndef solution(p, r):\n*/\nvar solution = function (a, b, c, d, e) {}",
      ["javascript", "ball"],
    ],
    ["'''\nfunction solution(p, r) {}\n'''\ndef solution(N, M, R, C, Q): pass", ["python", "ball"]],
    [
      "class S { public static long solution(int a, int b, int c, int d, int q[][]) {} }",
      ["java", "ball"],
    ],
    ["int solution(vector<vector<int>> p, vector<vector<int>> r) {}", ["cpp", "robots"]],
    ["hello", [undefined, undefined]],
  ]) {
    assert.deepEqual(detect(source), expected, source);
  }
});

test("module syntax becomes a function's body, with every line in its place", () => {
  for (const source of [
    "export default function answer() { return 7; }",
    "export default function () { return 7; }",
    "#!/usr/bin/env node\nexport default () => 7",
    "export const seven = 7; export function solution() { return seven; }\nexport default solution;",
    "export {\n  answer as default,\n};\nconst answer = () => 7;",
    "import a, {\n  b as c,\n  d\n} from 'x'\nimport * as e from 'y';\nimport 'z';\nexport default () => a + c + d + e",
    "const imported = { export: 7 }; // export default 1\nexport default () => imported.export;",
  ]) {
    const body = asFunctionBody(source);
    const module = { exports: {} };
    new Function("module", "require", body)(module, () => ({ a: 1, c: 2, d: 3, e: 1 }));
    assert.equal(module.exports.default(), 7, source);
    assert.equal(body.split("\n").length, source.split("\n").length, source);
  }
});

test("every known mistake has its words in both languages", async () => {
  for (const { wordsOf } of [checker, await importChecker("ko")]) {
    for (const problem of PROBLEM_NAMES) {
      assert.deepEqual(new Set(Object.keys(wordsOf(problem).mistakes)), codesOf(problem));
    }
  }
});

test("every known mistake has a solution that the page can run", () => {
  for (const problem of PROBLEM_NAMES) {
    const runnable = filesIn(`${problem}/wrong`).filter((file) => /\.(js|py)$/.test(file));
    assert.deepEqual(new Set(runnable.map((file) => file.split(".")[0])), codesOf(problem));
  }
});
