// The checker's panel, as a learner uses it.

import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { openChecker, solution, verdictOf } from "./checker.mjs";
import { DIST, expect, test } from "./fixtures.mjs";

const WRONG_ROBOTS = solution("robots/wrong/finished-robots-stay.js");
const WRONG_PYTHON = solution("ball/wrong/move-skipped.py");

const panel = (page) => page.locator(".checker");
const press = (page, name) => panel(page).getByRole("button", { name }).first().click();
const chosen = (page) => panel(page).locator("option:checked");
const editor = (page) => panel(page).locator(".cm-content");

test("the editor and Python are fetched only when they are needed", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("./");
  await expect(page.locator("#check")).toBeAttached();
  expect(fetched.join()).not.toMatch(/codemirror/);

  await page.click("#check-tab");
  expect(await verdictOf(page, WRONG_ROBOTS)).toBe("wrong");
  expect(fetched.join()).toMatch(/codemirror/);
  expect(fetched.join()).not.toMatch(/pyodide/);
});

test("a counterexample plays, and its mistake jumps to its step", async ({ page }) => {
  await openChecker(page);
  await verdictOf(page, WRONG_ROBOTS);
  await press(page, "Play this input");
  await expect(page.locator("#answer")).toHaveAttribute("data-value", "0");
  await expect(page.locator("#timeline")).toHaveValue("2");

  await verdictOf(page, solution("robots/wrong/columns-first.js"));
  await press(page, "Go to tick 1,");
  await expect(page.locator("#answer")).toHaveAttribute("data-value", "1");
  await expect(page.locator("#timeline")).toHaveValue("1");
});

test("arguments are copied one by one, or all for the paste box", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await openChecker(page);
  await verdictOf(page, solution("robots/wrong/start-not-counted.js"));
  await press(page, "Copy routes");
  await expect.poll(clipboard).toBe("[[1,2], [1,2]]");
  await press(page, "Copy return");
  await expect.poll(clipboard).toBe("2");

  await press(page, "Copy all");
  await expect.poll(clipboard).toContain("points");
  await page.click("#input-tab");
  await page.fill("#input", await clipboard());
  await page.click("#load");
  await expect(page.locator("#answer")).toHaveAttribute("data-value", "2");
});

test("language and problem are detected, overruled and remembered", async ({ page }) => {
  await openChecker(page);
  await editor(page).fill(WRONG_PYTHON);
  await expect(chosen(page)).toHaveText(["Auto: Python", "Auto: Ball"]);
  await panel(page).getByLabel("Language").selectOption("javascript");
  await panel(page).getByLabel("Problem").selectOption("robots");

  await openChecker(page);
  await expect(chosen(page)).toHaveText(["JavaScript", "Robots"]);
  await page.click("#check");
  await expect(page.locator("#verdict")).toContainText("SyntaxError");
});

test("a damaged draft is ignored", async ({ page }) => {
  await page.addInitScript(() => {
    if (window === top) localStorage.setItem("gridstep.v1.solution-draft", '{"version":1}');
  });
  await openChecker(page);
  await page.click("#check");
  await expect(page.locator("#verdict")).toHaveText("Paste a solution or open a file first.");
});

test("by keyboard alone: check, go to the crashing line, and change it", async ({ page }) => {
  await openChecker(page);
  await editor(page).fill("function solution(points, routes) {\nreturn missing;\n}");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "crashed");
  for (let stop = 0; stop < 5; stop++) await page.keyboard.press("Tab");
  await expect(panel(page).getByRole("button", { name: "Line 2" })).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type("return 0;");
  await expect(panel(page).getByText("The code has changed")).toBeVisible();
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "wrong");
});

test("an answer alone lists the mistakes that give it", async ({ page }) => {
  await page.goto("./");
  await page.fill("#input", "24725587, 364286569, 0, 0, [[0, 364286569], [2, 24725587]]");
  await page.click("#load");
  await page.click("#check-tab");
  const results = page.locator(".check-guess [role=status]");
  for (const [answer, text] of [
    ["9,007,199,254,741,004", /1 known mistake.*loses its last digits/],
    ["9007199254741003n", "That is the right answer."],
    ["12345", "No known mistake"],
    ["1.5", "Enter a whole number."],
  ]) {
    await page.fill("#my-answer", answer);
    await page.keyboard.press("Enter");
    await expect(results).toContainText(text);
  }
});

test("Python's download shows progress, and can be tried again", async ({ page }) => {
  await openChecker(page);
  const failOnceShown = async (route) => {
    await expect(page.locator(".check-progress")).toContainText(/Downloading Python.*\d+%/);
    await route.abort();
  };
  await page.route("**/python_stdlib.zip", failOnceShown, { times: 1 });
  expect(await verdictOf(page, WRONG_PYTHON)).toBeNull();
  await expect(page.locator("#verdict")).toContainText("could not run");
  expect(await verdictOf(page, WRONG_PYTHON)).toBe("wrong");
});

test("a plain box takes the editor's place if that cannot be fetched", async ({ page }) => {
  await page.route("**/codemirror*", (route) => route.abort());
  await page.goto("./");
  await page.click("#check-tab");
  await panel(page).getByLabel("Your solution").fill(WRONG_ROBOTS);
  await page.click("#check");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "wrong");
});

test("the one-file page checks JavaScript, and says what Python needs", async ({ page }) => {
  await openChecker(page, pathToFileURL(`${DIST}/gridstep.html`).href);
  expect(await verdictOf(page, WRONG_ROBOTS)).toBe("wrong");
  expect(await verdictOf(page, WRONG_PYTHON)).toBeNull();
  await expect(page.locator("#verdict")).toContainText("web server");
});

test("a verdict follows a change of the page's language", async ({ page }) => {
  await openChecker(page);
  await verdictOf(page, WRONG_ROBOTS);
  await page.getByRole("button", { name: "한국어" }).click();
  await expect(page.locator("#verdict")).toContainText("운송을 마친 로봇이 남아 있습니다");
});

for (const colorScheme of ["light", "dark"]) {
  test(`on a ${colorScheme} phone nothing overflows, and axe finds no fault`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    await openChecker(page);
    for (const source of [
      "",
      solution("ball/wrong/double-product.js"),
      `function solution(a, b) { console.log("${"x".repeat(999)}"); throw "${"y".repeat(99)}"; }`,
      "function solution(a, b) { new ArrayBuffer(2 ** 50); }",
      solution("ball/right/module.js"),
      solution("ball/wrong/int-product.java"),
    ]) {
      await verdictOf(page, source);
      expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
}
