import { expect, test } from "./fixtures.mjs";
import {
  cellPoint,
  chooseExample,
  drag,
  expectAnswer,
  expectStep,
  open,
  picture,
  press,
  seek,
} from "./page.mjs";

const cellWidth = async (page) => (await cellPoint(page, 2, 5)).x - (await cellPoint(page, 2, 4)).x;

test("every example opens, and the official ones match their answers", async ({ page }) => {
  await open(page);
  for (const [problem, answers] of Object.entries({ Ball: [4, 2], Robots: [1, 9, 0] })) {
    await press(page, problem);
    for (const [index, answer] of answers.entries()) {
      await press(page, `Official example ${index + 1}`);
      await expectAnswer(page, answer);
      await expect(page.locator("#answer-match")).toContainText("matches");
    }
  }
  const designed = {
    "Stretched by the walls": 12,
    "The largest grid and moves": 10n ** 18n,
    "A 1 × 10⁹ corridor": 450_000_001,
    "Three in a cell": 1,
  };
  for (const [name, answer] of Object.entries(designed)) {
    await chooseExample(page, name);
    await expectAnswer(page, answer);
  }
});

test("buttons, the step field and the picture move the cursor", async ({ page }) => {
  await open(page);
  for (const [name, step] of [
    ["Next step", 1],
    ["Last step", 6],
    ["Previous step", 5],
    ["First step", 0],
  ]) {
    await press(page, name);
    await expectStep(page, step);
  }
  for (const [typed, step] of [
    ["4", 4],
    ["nonsense", 4],
    ["99", 6],
  ]) {
    await page.fill("#step", typed);
    await page.keyboard.press("Enter");
    await expectStep(page, step);
  }
  await page.click("#timeline-picture");
  await expectStep(page, 3);
});

test("the longest run plays to its end, and the timeline zooms", async ({ page }) => {
  await open(page);
  await chooseExample(page, "200,000 queries");
  await page.selectOption("#speed", "whole");
  await page.click("#play");
  await expect(page.locator("#play")).toHaveText("Pause");
  await expect(page.locator("#say")).toContainText("The answer is", { timeout: 60_000 });
  await expect(page.locator("#play")).toHaveText("Play");
  await press(page, "Zoom the timeline in");
  await expect(page.locator("#timeline-window")).toHaveText("150,001 – 200,000");
  await seek(page, 0);
  await expect(page.locator("#timeline-window")).toHaveText("0 – 49,999");
});

test("keys work, also with a Korean layout, but not while typing", async ({ page }) => {
  await open(page);
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["End", 6],
    ["ArrowLeft", 5],
    ["Home", 0],
    ["n", 3],
  ]) {
    await page.keyboard.press(key);
    await expectStep(page, step);
  }
  for (const [key, code, step] of [
    ["ㅜ", "KeyN", 4],
    ["Process", "End", 6],
    ["ㅔ", "KeyP", 5],
  ]) {
    await page.dispatchEvent("body", "keydown", { key, code });
    await expectStep(page, step);
  }
  await press(page, "First step");
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveText("Pause");
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveText("Play");
  await seek(page, 2);
  await page.locator("#list").press("ArrowUp");
  await expectStep(page, 3);
  await page.locator("#input").press("End");
  await expectStep(page, 3);
  await page.locator("#stage").press("?");
  await expect(page.locator("#help-sheet")).toContainText("Play or pause");
});

test("the wheel zooms about the pointer, and a drag pans", async ({ page }) => {
  await open(page);
  const [whole, width, held] = [
    await picture(page),
    await cellWidth(page),
    await cellPoint(page, 2, 4),
  ];
  await page.locator("#stage").hover({ position: held });
  await page.mouse.wheel(0, -250);
  await expect.poll(() => cellWidth(page)).toBeGreaterThan(width * 1.3);
  expect(Math.abs((await cellPoint(page, 2, 4)).x - held.x)).toBeLessThan(2);
  await drag(page, held, { x: held.x - 50, y: held.y });
  expect(Math.abs((await cellPoint(page, 2, 4)).x - held.x + 50)).toBeLessThan(2);
  await press(page, "Fit");
  expect(await picture(page)).toBe(whole);
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    deviceScaleFactor: 3,
    locale: "ko-KR",
  });

  test("the page is Korean, sharp, and leads with the stage", async ({ page }) => {
    await open(page);
    await expect(page.locator("#say")).toContainText("한 칸에서 시작합니다");
    for (const id of ["#stage", "#say", "#play"])
      await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(
      await page.locator("#stage").evaluate((canvas) => canvas.width / canvas.clientWidth),
    ).toBe(3);
    await press(page, "English");
    await page.reload();
    await expect(page.locator("#say")).toContainText("Start with just the target");
  });

  test("a pinch zooms", async ({ page, context }) => {
    await open(page);
    const width = await cellWidth(page);
    const box = await page.locator("#stage").boundingBox();
    const fingers = (spread) =>
      [-1, 1].map((side) => ({
        x: box.x + box.width / 2 + side * spread,
        y: box.y + box.height / 2,
        id: side + 1,
      }));
    const session = await context.newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: fingers(30),
    });
    for (const spread of [45, 60])
      await session.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: fingers(spread),
      });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await cellWidth(page)) / width).toBeCloseTo(2, 1);
  });
});
