// Shared by the checker's specs.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "./fixtures.mjs";

const SOLUTIONS = fileURLToPath(new URL("../solutions/", import.meta.url));

export function solution(path) {
  return readFileSync(SOLUTIONS + path, "utf8");
}

/** The solutions in the `right` or `wrong` folders whose file names end as given. */
export function solutions(folder, ...extensions) {
  return ["ball", "robots"].flatMap((problem) =>
    readdirSync(`${SOLUTIONS}${problem}/${folder}`)
      .map((file) => ({ path: `${problem}/${folder}/${file}`, parts: file.split(".") }))
      .filter(({ parts }) => extensions.includes(parts[1]))
      .map(({ path, parts: [name] }) => ({ problem, path, name, source: solution(path) })),
  );
}

export async function openChecker(page, url = "./") {
  await page.goto(url);
  await page.click("#check-tab");
  await expect(page.locator(".checker .cm-editor")).toBeVisible();
}

export async function start(page, source) {
  const file = { name: "solution.txt", mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.setInputFiles("#solution-file", file);
  await page.click("#check");
}

/** Runs a check to its end, and returns `data-verdict`. */
export async function verdictOf(page, source) {
  await start(page, source);
  await page.waitForFunction(() => document.getElementById("verdict").textContent);
  return page.getAttribute("#verdict", "data-verdict");
}

/** The rows of the counterexample's table: the arguments, then the right answer. */
export function shownCase(page) {
  return page.locator(".check-case td:first-of-type").allTextContents();
}
