import { shuttlingRobots } from "../../tools/bench/inputs.mjs";
import { expect, test } from "./fixtures.mjs";
import {
  cellPoint,
  chooseExample,
  clickCell,
  expectAnswer,
  expectStep,
  labels,
  load,
  loadFile,
  open,
  press,
  ROBOTS,
  range,
  seek,
  texts,
  tintedCells,
} from "./page.mjs";

const redCells = (page) => tintedCells(page, range(1, 6), range(1, 7), "red");
const rows = (page) => page.locator("#list [role=option]");

test.beforeEach(async ({ page }) => {
  await open(page);
  await load(page, ROBOTS, 9);
});

test("collision cells are red, and say how many robots they hold and which", async ({ page }) => {
  const risks = [["1,4"], ["2,4"], ["3,4"], ["4,4"], ["4,5", "5,4"], ["4,6", "6,4"], ["4,7"]];
  for (const [tick, cells] of risks.entries()) {
    await seek(page, tick);
    expect(await redCells(page)).toEqual(cells);
  }
  await seek(page, 3);
  const cell = await cellPoint(page, 4, 4);
  const near = (await labels(page)).filter(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) < 70);
  expect(near.map(({ text }) => text).sort()).toEqual(["1", "2", "3", "4", "×4"]);
  await expect(page.locator("#say")).toContainText("robots 1, 2, 3 and 4 share (4, 4)");
  await expect(page.locator("#facts")).toContainText("risks so far4");
  await expect(page.locator("#code .active").nth(1)).toContainText("risks += 1");
});

test("robots glide between cells", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const [from, to] = [await cellPoint(page, 3, 2), await cellPoint(page, 4, 2)];
  await page.selectOption("#speed", "0.5");
  await page.click("#play");
  await page.waitForFunction(
    ([from, to]) =>
      window.labels.some(
        ({ text, x, y }) =>
          text === "2" && Math.abs(x - from.x) < 1 && y > from.y + 3 && y < to.y - 3,
      ),
    [from, to],
  );
  await expect(page.locator("#say")).toHaveAttribute("aria-live", "off");
});

test("a click on a robot or a cell filters the list", async ({ page }) => {
  await expect(rows(page).first()).toHaveAttribute("aria-setsize", "9");
  await clickCell(page, 3, 2);
  await expect(rows(page)).toHaveCount(4);
  await expect(page.locator("#facts")).toContainText("meets robots1, 3, 4 (4 times)");
  await expect(page.locator("#facts")).toContainText("leavesafter tick 6");
  await press(page, "Next risk ▸");
  await expectStep(page, 3);

  await clickCell(page, 4, 6);
  await expect(rows(page)).toHaveText(["tick 5 · (4, 6)robots 2, 4"]);
  await rows(page).click();
  await expectStep(page, 5);
  await clickCell(page, 4, 6);
  await expect(page.locator("#list-title")).toHaveText("Risks");
});

test("the camera follows a robot", async ({ page }) => {
  await chooseExample(page, "A full floor: 100 robots");
  await page.getByLabel("Robot", { exact: true }).fill("7");
  await page.keyboard.press("Enter");
  await press(page, "Follow");
  const { width, height } = await page.locator("#stage").boundingBox();
  for (const tick of [300, 2000]) {
    await seek(page, tick);
    const middle = (await labels(page)).filter(
      ({ x, y }) => Math.hypot(x - width / 2, y - height / 2) < 25,
    );
    expect(middle.map(({ text }) => text)).toContain("7");
  }
});

test("the heatmap has each cell's risks and a legend", async ({ page }) => {
  await load(page, "[[1, 1], [1, 3]], [[1, 2, 1, 2], [2, 1, 2, 1]]", 3);
  await press(page, "Heatmap");
  expect(await tintedCells(page, range(1, 5), range(1, 5), "red")).toEqual(["1,2"]);
  const cell = await cellPoint(page, 1, 2);
  expect((await labels(page)).find(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) < 2).text).toBe(
    "3",
  );
  expect(await texts(page)).toContain("Risks in the whole run:");
});

test("what is not a risk is pointed out", async ({ page }) => {
  await chooseExample(page, "Swapping is no risk");
  await seek(page, 3);
  await expect(page.locator("#say")).toContainText("Robots 1 and 2 swap cells");
  expect(await texts(page)).toContain("swap: no risk");
  await chooseExample(page, "A finished robot is gone");
  await seek(page, 3);
  await expect(page.locator("#say")).toContainText("where robot 1 finished and left: no risk");
});

test("the list reaches the last of more than 700,000 risks", async ({ page }) => {
  await loadFile(page, JSON.stringify(shuttlingRobots()));
  await expect(page.locator("#understood")).toHaveText("100 points, 100 robots");
  const answer = await page.locator("#answer").getAttribute("data-value");
  expect(Number(answer)).toBeGreaterThan(700_000);
  await page.locator("#list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await page.locator(`#list [aria-posinset="${answer}"]`).click();
  await expectStep(page, 19_602);
  await expectAnswer(page, answer);
});

test("hiding keeps the answer and all that lies ahead from view", async ({ page }) => {
  await seek(page, 1);
  await press(page, "Hide");
  await expect(page.locator("#answer")).toHaveText("?");
  await expect(page.locator("#answer")).not.toHaveAttribute("data-value");
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Next risk ▸" })).toBeDisabled();
  await expect(page.locator("#timeline-veil")).toHaveCSS("opacity", "1");
  await press(page, "Heatmap");
  expect(await redCells(page)).toEqual(["2,4"]);
  await press(page, "Reveal");
  await expectAnswer(page, 9);
});
