// Java and C++: in one click where the command serves the page, and by a file anywhere else.

import { execSync } from "node:child_process";
import { startCommand, until } from "../support/command.mjs";
import { ballInCpp, ballInJava, SOLUTIONS, solution } from "../support/solutions.mjs";
import { editor, openChecker, pasteCode, shownCase } from "./checker.mjs";
import { test as base, expect } from "./fixtures.mjs";
import { expectAnswer, press } from "./page.mjs";

const JAVA = solution("faults/ball-09/b.java");

const test = base.extend({
  // A line each, since Playwright reads a list as a value with its options.
  args: ["--port\n0", { option: true }],
  command: async ({ args }, use) => {
    const command = startCommand(args.split("\n"));
    await use(command);
    await command.stop();
  },
});

test("one click puts a wrong Java solution's smallest counterexample on the stage", async ({
  page,
  command,
}) => {
  const address = await command.address();
  await openChecker(page, address);
  await pasteCode(page, JAVA);
  await expect(page.locator(".check-code")).toContainText(
    "runs on your computer, with your rights and no sandbox",
  );
  expect(command.leftovers()).toEqual([]);

  await page.click("#check");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "wrong", {
    timeout: 60_000,
  });
  expect(await shownCase(page)).toEqual(["2", "1", "0", "0", "[[1,1]]", "1"]);
  await expectAnswer(page, 1);
  await expect(page.locator(".my-table")).toContainText("r1");

  await page.click("#export");
  const key = new URL(address).searchParams.get("key");
  expect(
    page.url() + (await page.inputValue("#embed-snippet")) + (await page.content()),
  ).not.toContain(key);
  await page.reload();
  await expect(page.locator("#check")).toHaveText("Check");
  await until(() => command.leftovers().length === 0);
});

test("a compile error is on the learner's line, and Stop or a closed tab leaves nothing", async ({
  page,
  command,
}) => {
  await openChecker(page, await command.address());
  await pasteCode(page, ballInCpp("\nreturn 1 +;"));
  await page.click("#check");
  await expect(page.locator("#verdict")).toHaveAttribute("data-line", "4", { timeout: 60_000 });

  await pasteCode(page, ballInJava("for (;;);"));
  for (const end of [() => press(page, "Stop"), () => page.close()]) {
    await page.click("#check");
    await until(() => command.leftovers().length > (process.platform === "linux" ? 1 : 0));
    await end();
    await until(() => command.leftovers().length === 0);
  }
});

test("without the key, or with a stale one, the served page is a static one", async ({
  page,
  command,
}) => {
  for (const query of ["/", "/?key=stale"]) {
    await openChecker(page, new URL(query, await command.address()).href);
    await pasteCode(page, JAVA);
    await expect(page.locator("#check")).toHaveText("Download the check file");
  }
});

test.describe(() => {
  test.use({ args: `check\n${SOLUTIONS}faults/ball-05/a.js\n--open` });
  test("--open shows the command's result, and runs nothing", async ({ page, command }) => {
    await page.goto(await command.address());
    await expect(page.locator("#verdict")).toHaveAttribute("data-line", "27");
    await expect(page.locator(".line-blamed")).toContainText("minC - dist");
    await expect(page.locator(".my-table")).toContainText("minR");
    await expect(page.locator("iframe")).toHaveCount(0);
  });
});

test("on a static host one command runs the file, and its link names the mistake", async ({
  page,
}) => {
  await openChecker(page);
  await pasteCode(page, solution("ball/wrong/int-product.java"));
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#check")]);
  await download.saveAs(test.info().outputPath(download.suggestedFilename()));
  const run = await page.locator("#verdict pre").textContent();

  await editor(page).pressSequentially("// later");
  await press(page, "Copy the file's text");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/\/\/ later.*GridstepCheck/s);

  const output = execSync(`${run} || true`, { cwd: test.info().outputPath(), encoding: "utf8" });
  await page.goto(output.trim().split("\n").at(-1));
  await expect(page.locator("#verdict [data-mistake]")).toHaveAttribute(
    "data-mistake",
    "int-product",
  );
  await expectAnswer(page, /expected = (\d+)/.exec(output)[1]);
  expect(page.url()).not.toContain("ran=");
});
