import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.mjs";
import { expectAnswer, expectStep } from "./page.mjs";

const LESSONS = ["ko/ball", "en/ball", "ko/robots", "en/robots"];

async function figure(page, name) {
  const element = page.locator(`[data-figure="${name}"]`);
  await element.scrollIntoViewIfNeeded();
  await expect(element).toHaveAttribute("data-ready");
  return element;
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each lesson has its prose, its code and a preview card", async ({ page, request }) => {
    for (const lesson of LESSONS) {
      await page.goto(`learn/${lesson}.html`);
      await expect(page.locator("html")).toHaveAttribute("lang", lesson.slice(0, 2));
      await expect(page.locator("article h2")).toHaveCount(11);
      await expect(page.locator("article pre")).toContainText("def solution(");
      await expect(page.locator("article")).not.toContainText("**");
      await expect(page.locator('meta[name="description"]')).toHaveAttribute("content", /.{50}/);
      const image = await page.locator('meta[property="og:image"]').getAttribute("content");
      expect(image).toMatch(new RegExp(`/${lesson}.png$`));
      expect((await request.get(`learn/${lesson}.png`)).ok()).toBe(true);
    }
  });
});

for (const [index, lesson] of LESSONS.entries()) {
  test(`${lesson}: every figure lives, can be changed by key, and leads to Explore`, async ({
    page,
  }) => {
    if (index % 2) await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: index < 2 ? "light" : "dark" });
    await page.goto(`learn/${lesson}.html`);
    const names = await page
      .locator("figure")
      .evaluateAll((all) => all.map((it) => it.dataset.figure));
    for (const name of names) {
      const element = await figure(page, name);
      await expect(element.locator(".figure-open")).toHaveAttribute("href", /#v=1&p=/);
      const shown = () => element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
      const before = await shown();
      await element.locator(".handle, input").first().focus();
      const keys = name.startsWith("practice")
        ? "1 Tab 1 Tab 1 Tab 1"
        : "Home ArrowRight ArrowDown";
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await expect.poll(shown, { message: name }).not.toBe(before);
    }
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("one query undone slides, stretches and vanishes as the target is dragged", async ({
  page,
}) => {
  await page.goto("learn/en/ball.html");
  const row = await figure(page, "undo-to-cell");
  await expect(row).toContainText("right = min(0 + 3, 9) = 3");
  const { x, y, width, height } = await row.locator(".handle").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 8.5, y, { steps: 5 });
  await expect(row).toContainText("the range vanishes");
  await page.mouse.move(x + width * 4.5, y, { steps: 5 });
  await page.mouse.up();
  await expect(row).toContainText("left = 4 + 3 = 7");
  await row.getByRole("link").click();
  await expectAnswer(page, 1);
  await expectStep(page, 1);
});

test("every trap shows on its own input", async ({ page }) => {
  for (const [lesson, name] of [
    ["ball", "empty-traps"],
    ["robots", "traps"],
  ]) {
    await page.goto(`learn/en/${lesson}.html`);
    const traps = await figure(page, name);
    for (const button of (await traps.getByRole("group").getByRole("button").all()).reverse()) {
      const before = await traps.locator(".figure-open").getAttribute("href");
      await button.click();
      await expect(traps.locator(".figure-open")).not.toHaveAttribute("href", before);
      await expect(traps).toContainText("Code with this mistake returns");
    }
  }
});

test("a lesson ends in My code with a template, which never replaces the reader's work", async ({
  page,
}) => {
  const finish = async (language) => {
    await page.goto("learn/ko/robots.html");
    await page.getByRole("link", { name: language, exact: true }).click();
  };
  await finish("Java");
  const editor = page.locator(".cm-content");
  await expect(editor).toContainText("public int solution(int[][] points, int[][] routes)");
  await expect(page.locator("#check-tab")).toHaveText("내 코드");
  await editor.click();
  await page.keyboard.type("// mine");
  await finish("Python");
  await expect(editor).toContainText("// mine");
  await page.click("#learn-tab");
  await expect(page).toHaveURL(/learn\/ko\/robots.html/);
});
