import { expect, test } from "./fixtures.mjs";
import {
  BALL,
  cellPoint,
  chooseExample,
  clickCell,
  expectAnswer,
  expectStep,
  labels,
  load,
  open,
  press,
  range,
  seek,
  texts,
  tintAt,
  tintedCells,
} from "./page.mjs";

const FORWARD = "Forward: roll them ▶";
const blueCells = (page) => tintedCells(page, range(0, 5), range(0, 8), "blue");
const cellsOf = (top, bottom, left, right) =>
  range(top, bottom).flatMap((r) => range(left, right).map((c) => `${r},${c}`));

test.beforeEach(({ page }) => open(page));

test("the first example slides, stretches and is cut, in pixels and in words", async ({ page }) => {
  const steps = [
    [[1, 1, 6, 6], "Start with just the target, (1, 6)"],
    [[1, 1, 8, 8], "slides right"],
    [[0, 0, 8, 8], "slides up"],
    [[0, 0, 3, 8], "stretches left by 5 columns"],
    [[0, 4, 3, 8], "stretches down by 4 rows"],
    [[0, 4, 5, 8], "right wall cuts off 2 columns"],
    [[0, 2, 5, 8], "top wall cuts off 2 rows. The answer is 12."],
  ];
  for (const [step, [bounds, sentence]] of steps.entries()) {
    await seek(page, step);
    await expect(page.locator("#say")).toContainText(sentence);
    expect(await blueCells(page)).toEqual(cellsOf(...bounds));
  }
  await expect(page.locator("#code .active").first()).toContainText("else:");
});

test("forward, the start range shrinks onto the target and the balls pile up", async ({ page }) => {
  await load(page, BALL, 12);
  await press(page, FORWARD);
  expect(await blueCells(page)).toEqual(cellsOf(0, 2, 5, 8));
  await seek(page, 3);
  await expect(page.locator("#say")).toContainText("shrinks from 12 to 4 cells");
  await seek(page, 6);
  expect(await blueCells(page)).toEqual(["1,6"]);
  const target = await cellPoint(page, 1, 6);
  const pile = (await labels(page)).find(({ x, y }) => Math.hypot(x - target.x, y - target.y) < 2);
  expect(pile.text).toBe("12");
});

test("one ball, clicked or typed, hits or misses", async ({ page }) => {
  await press(page, FORWARD);
  await clickCell(page, 3, 1);
  await seek(page, 6);
  await expect(page.locator("#say")).toContainText("from (3, 1) ends at (2, 3) and misses");

  await chooseExample(page, "Cut by a wall, at full size");
  await page.getByLabel("Roll a ball from").fill("250,000,000, 999,999,999");
  await page.keyboard.press("Enter");
  await seek(page, 4);
  await expect(page.locator("#say")).toContainText("(250000000, 999999999) hits the target");
  await page.getByLabel("Roll a ball from").fill("1000000000, 0");
  await page.keyboard.press("Enter");
  await expect(page.locator("#notice")).toContainText("(999999999, 999999999)");
});

test("an answer of 0 is explained in both directions", async ({ page }) => {
  await chooseExample(page, "The range vanishes");
  await press(page, "Vanishes ▸");
  await expectStep(page, 3);
  await expect(page.locator("#say")).toContainText("the range vanishes");
  await expect(page.locator("#list [role=option]").first()).toContainText("not reached");
  await press(page, FORWARD);
  await seek(page, 4);
  await expect(page.locator("#say")).toContainText("lies outside the range where any ball ends");
});

test("jumps go to the size changes", async ({ page }) => {
  await press(page, "Size change ▸");
  await expectStep(page, 3);
  await seek(page, 6);
  await press(page, "◂ Size change");
  await expectStep(page, 5);
});

test("a 10^9 grid is folded, with the size of each gap inside it", async ({ page }) => {
  await chooseExample(page, "Cut by a wall, at full size");
  await expectAnswer(page, 100000000650000001n);
  await seek(page, 3);
  expect(await texts(page)).toEqual(
    expect.arrayContaining(["399,999,997 rows", "599,999,999", "400,000,000"]),
  );
  const corner = await cellPoint(page, 400_000_000, 599_999_999);
  expect(await tintAt(page, corner)).toBe("blue");
  expect(await tintAt(page, { ...corner, y: corner.y + 24 })).toBe("plain");
});

test("at true scale one cell of 10^9 is visible, and can be zoomed to", async ({ page }) => {
  await load(page, "1000000000, 1000000000, 123456789, 987654321, [[0, 5]]", 1);
  await press(page, "True scale");
  await seek(page, 1);
  expect(await texts(page)).toEqual(
    expect.arrayContaining(["rows 123,456,789", "columns 987,654,326"]),
  );
  await press(page, "Follow");
  const cell = await cellPoint(page, 123_456_789, 987_654_326);
  expect(await tintAt(page, { x: cell.x + 20, y: cell.y + 20 })).toBe("blue");
  expect(await tintAt(page, await cellPoint(page, 123_456_790, 987_654_326))).toBe("plain");

  await press(page, "Fit");
  await page.locator("#stage").hover({ position: await cellPoint(page, 123_456_789, 987_654_326) });
  for (let turn = 0; turn < 40; turn++) await page.mouse.wheel(0, -120);
  const columns = (await texts(page))
    .map((text) => Number(text.replaceAll(",", "")))
    .filter((number) => number > 9e8);
  expect(columns[1] - columns[0]).toBe(1);
});

test("the list of 200,000 queries follows the cursor, and jumps on a click", async ({ page }) => {
  await chooseExample(page, "200,000 queries");
  await seek(page, 123_456);
  await expect(page.locator("#list [aria-selected=true]")).toContainText("76,545");
  expect(await page.locator("#list [role=option]").count()).toBeLessThan(30);
  await page.locator("#list").evaluate((list) => list.scrollTo(0, 0));
  await page.locator('#list [aria-posinset="2"]').click();
  await expectStep(page, 199_999);
});

test("hiding gives away neither a vanishing nor the winners", async ({ page }) => {
  await chooseExample(page, "The range vanishes");
  await press(page, "Hide");
  await expect(page.locator(".player")).not.toContainText(/Vanishes|\/ 3/);
  await expect(page.locator("#list")).not.toContainText(/vanished|not reached/);
  await load(page, BALL);
  await press(page, FORWARD);
  await expect(page.locator("#say")).not.toContainText("12");
  expect(await blueCells(page)).toEqual([]);
});
