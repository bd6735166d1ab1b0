import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.mjs";
import { BALL, chooseExample, load, open, press, ROBOTS, seek } from "./page.mjs";

async function expectNoViolation(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ target }) => target).join()])).toEqual(
    [],
  );
}

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 1440],
  ["dark", 390],
]) {
  test(`axe finds nothing in the ${colorScheme} theme at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await open(page);
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await seek(page, 5);
    await page.click("#edit");
    await expect(page.locator("#editor")).toBeVisible();
    await expectNoViolation(page);

    await load(
      page,
      `solution(${ROBOTS.replace("[3, 2]", "[0, 2]")})\nsolution(${BALL.replace("[3, 2]", "[7, 2]")})`,
    );
    await expect(page.locator("#error")).toBeVisible();
    await page.click("#edit");
    await expectNoViolation(page);

    await page.click("#export");
    await expect(page.locator("#share")).toBeVisible();
    await expectNoViolation(page);
    await page.keyboard.press("Escape");
    await page.locator("#stage").press("?");
    await expect(page.locator("#help-sheet")).toBeVisible();
    await expectNoViolation(page);
  });
}

test("at 1366 × 768 the stage, the sentence and the player fit without scrolling", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page);
  await chooseExample(page, "200,000 queries");
  await press(page, "True scale");
  for (const id of ["#stage", "#say", "#play", "#timeline", "#answer"]) {
    await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
});

test("the sentence is announced when stepping, and the theme can be chosen", async ({ page }) => {
  await open(page);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#say")).toHaveAttribute("aria-live", "polite");
  await page.click("#theme");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the code is copied whole, in the chosen language", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await page.selectOption("#code-language", "JavaScript");
  await expect(page.locator("#code")).toContainText("function solution");
  await page.click("#copy-code");
  await expect(page.locator("#notice")).toContainText("Copied");
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code).not.toContain("@");
  expect(new Function(`${code}; return solution(${BALL});`)()).toBe(12n);
});
