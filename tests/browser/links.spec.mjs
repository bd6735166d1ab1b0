import { deflateSync } from "node:zlib";
import { solveBall } from "../../tools/bench/baseline.mjs";
import { ballInput, wanderingRobots } from "../../tools/bench/inputs.mjs";
import { readCases } from "../support/cases.mjs";
import { expect, test } from "./fixtures.mjs";
import {
  BALL,
  chooseExample,
  download,
  expectAnswer,
  expectStep,
  load,
  loadFile,
  open,
  picture,
  press,
  ROBOTS,
  ready,
  seek,
} from "./page.mjs";

const encoded = (text) => deflateSync(text).toString("base64url");
const historyLength = (page) => page.evaluate(() => history.length);

test("links of every released version still open", async ({ page }) => {
  await open(page);
  for (const { fragment, answer, understood, step, says, pressed = [] } of readCases("links")) {
    await page.goto(`./${fragment}`);
    await expectAnswer(page, answer);
    await expect(page.locator("#understood")).toHaveText(understood);
    await expectStep(page, step);
    if (says) await expect(page.locator("#say")).toContainText(says);
    for (const name of pressed)
      await expect(page.getByRole("button", { name, pressed: true })).toBeVisible();
  }
});

test("a reload restores the input, the step and the view", async ({ page }) => {
  await open(page);
  await loadFile(page, JSON.stringify(wanderingRobots()));
  await press(page, "Heatmap");
  await page.click("#zoom-in");
  await seek(page, 321);
  await expect(page).toHaveURL(/step=321&cam=.*&i=/);
  const before = await picture(page);
  await page.reload();
  await ready(page);
  await expectStep(page, 321);
  expect(await picture(page)).toBe(before);
});

test("Back and Forward go through inputs, and playing adds nothing", async ({ page }) => {
  await open(page);
  await seek(page, 4);
  await load(page, ROBOTS, 9);
  await expect(page).toHaveURL(/p=robots/);
  const length = await historyLength(page);
  await page.selectOption("#speed", "20");
  await page.click("#play");
  await expect(page).toHaveURL(/step=6/);
  expect(await historyLength(page)).toBe(length);
  await page.goBack();
  await expectAnswer(page, 12);
  await expectStep(page, 4);
  await page.goForward();
  await expectAnswer(page, 9);
  await expectStep(page, 6);
});

test("a generated input travels as its seed", async ({ page }) => {
  await open(page);
  await chooseExample(page, "200,000 queries");
  await expect(page).toHaveURL(/#v=1&p=ball&size=largest&seed=1892$/);
});

test("an input too large for a link is offered as a file", async ({ page }) => {
  const values = ballInput(20_000);
  await open(page);
  await loadFile(page, JSON.stringify(values));
  await expect(page).toHaveURL(/#v=1&p=ball$/);
  await page.click("#copy-link");
  await expect(page.locator("#share")).toContainText("too large for a link");
  const file = await download(page, "#save-input");
  await page.goBack();
  await expectAnswer(page, 12);
  await page.goForward();
  await expectAnswer(page, solveBall(...values));

  await page.reload();
  await expect(page.locator("#notice")).toContainText("too large for a link");
  await loadFile(page, file);
  await expectAnswer(page, solveBall(...values));
});

test("a bad link gets a message and a working page", async ({ page }) => {
  const good = encoded("[2,2,0,0,[[2,1],[0,1]]]");
  const links = [
    [`#v=1&p=ball&i=${good.slice(0, -3)}`, "damaged"],
    [`#v=1&p=ball&i=${good.slice(0, 9)}A${good.slice(10)}`, "damaged"],
    [`#v=1&p=ball&i=${encoded("[2,2,7,0,[]]")}`, "damaged"],
    [`#v=1&p=ball&i=${encoded("null")}`, "damaged"],
    ["#v=1&p=ball&size=vast&seed=1", "damaged"],
    ["#%%%<b>", "damaged"],
    [`#v=2&p=ball&i=${good}`, "newer version"],
    [`#v=1&p=ball&i=${encoded(`[${" ".repeat(20_000_000)}]`)}`, "more than a link may"],
    [`#v=1&p=ball&i=${"A".repeat(100_000)}`, "more than a link may"],
  ];
  for (const [fragment, message] of links) {
    await page.goto("about:blank");
    await open(page, fragment);
    await expect(page.locator("#notice")).toContainText(message);
    await expectAnswer(page, 12);
  }
  await page.goto(`./#v=1&p=ball&step=99999&cam=1e999,x&ball=9,9&run=up&i=${good}`);
  await expectAnswer(page, 4);
  await expectStep(page, 2);
});

test("a link that does not open stays in the address until another input comes", async ({
  page,
}) => {
  await open(page, "#v=2&p=ball&future=1");
  await seek(page, 3);
  await page.keyboard.press("Escape");
  await expect(page.locator("#notice")).toBeHidden();
  await page.waitForTimeout(300);
  await expect(page).toHaveURL(/#v=2&p=ball&future=1$/);
  await load(page, ROBOTS, 9);
  await expect(page).toHaveURL(/#v=1&p=robots/);
  await page.goBack();
  await expect(page.locator("#notice")).toContainText("newer version");
  await load(page, BALL, 12);
  await expect(page.locator("#notice")).toBeHidden();
});

test("Back leaves the answer hidden", async ({ page }) => {
  await open(page);
  await load(page, ROBOTS, 9);
  await press(page, "Hide");
  await expect(page).toHaveURL(/p=robots&hide=1/);
  await page.goBack();
  await expect(page).toHaveURL(/p=ball&hide=1/);
  await expect(page.locator("#answer")).toHaveText("?");
});

for (const width of [358, 720, 1000, 1200]) {
  test(`the snippet embeds the stage, the sentence and the player at ${width} px`, async ({
    page,
  }) => {
    await open(page);
    await seek(page, 5);
    await page.click("#export");
    const blog = `<div style="width: ${width}px">${await page.inputValue("#embed-snippet")}</div>`;
    await page.goto("./style.css");
    await page.evaluate((html) => document.body.insertAdjacentHTML("afterbegin", html), blog);
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("#say")).toContainText("cuts off 2 columns");
    for (const id of ["#stage", "#play", "#timeline"])
      await expect(frame.locator(id)).toBeInViewport({ ratio: 1 });
    expect((await frame.locator("#stage").boundingBox()).height).toBeGreaterThan(250);
    for (const id of ["header", "#input", "#answer"]) await expect(frame.locator(id)).toBeHidden();
    await frame.locator("#forward").click();
    await expect(frame.locator("#open-full")).toHaveAttribute("href", /step=6/);
  });
}

test("a hidden answer stays out of the address, and out of the editor", async ({ page }) => {
  await open(page);
  await chooseExample(page, "Official example 1");
  await expect(page).toHaveURL(/expect=4/);
  await press(page, "Hide");
  await expect(page).toHaveURL(/hide=1&i=/);
  await page.click("#edit");
  await expect(page.locator("#editor")).toBeVisible();
  await expectStep(page, 0);
});
