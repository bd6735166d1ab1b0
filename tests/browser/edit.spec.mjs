import { expect, test } from "./fixtures.mjs";
import { cellPoint, clickCell, drag, expectAnswer, load, open, press } from "./page.mjs";

const expectInput = (page, text) =>
  expect
    .poll(async () =>
      (await page.inputValue("#input")).replace(/\s+|\w+ =/g, (part) =>
        part.endsWith("=") ? ";" : "",
      ),
    )
    .toBe(text);

async function edit(page, text, answer) {
  await open(page);
  await load(page, text, answer);
  await page.click("#edit");
  await expect(page.locator("#editor")).toBeVisible();
}

async function type(page, label, text) {
  await page.locator("#editor").getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("the ball's target and grid are dragged, and a drag is one step to undo", async ({ page }) => {
  await edit(page, "4, 5, 1, 1, [[0, 2]]", 1);
  await drag(page, await cellPoint(page, 1, 1), await cellPoint(page, 3, 0));
  await expectInput(page, ";4;5;3;0;[[0,2]]");
  await expectAnswer(page, 3);
  const [last, inner] = [await cellPoint(page, 3, 4), await cellPoint(page, 2, 3)];
  const corner = { x: last.x + (last.x - inner.x) / 2 - 3, y: last.y + (last.y - inner.y) / 2 - 3 };
  await drag(page, corner, await cellPoint(page, 1, 1));
  await expectInput(page, ";2;2;1;0;[[0,2]]");
  await page.keyboard.press("ControlOrMeta+z");
  await expectInput(page, ";4;5;3;0;[[0,2]]");
  await press(page, "Undo");
  await expectInput(page, "4,5,1,1,[[0,2]]");
  await press(page, "Redo");
  await expectAnswer(page, 3);
});

test("queries are added, changed, reordered and removed", async ({ page }) => {
  await edit(page, "4, 5, 0, 0, [[0, 2]]", 3);
  await press(page, "Add a query: right");
  await expectAnswer(page, 0);
  await page.getByRole("button", { name: "Move earlier" }).last().click();
  await expectInput(page, ";4;5;0;0;[[1,1],[0,2]]");
  await page.getByLabel("Direction of query 1").selectOption({ index: 2 });
  await type(page, "Distance of query 1", "3");
  await expectAnswer(page, 12);
  await type(page, "Distance of query 1", "1.5");
  await expect(page.locator("#editor [role=alert]")).toContainText("queries[0][1]");
  await expect(page.getByLabel("Distance of query 1")).toHaveValue("1.5");
  await page.getByRole("button", { name: "Remove" }).last().click();
  await expectInput(page, ";4;5;0;0;[[2,3]]");
  await type(page, "rows n", "1,000");
  await expectInput(page, ";1000;5;0;0;[[2,3]]");
});

test("points are added, dragged and removed, and routes are clicked together", async ({ page }) => {
  await edit(page, "[[1, 1], [1, 3]], [[1, 2]]", 0);
  await clickCell(page, 4, 4);
  await drag(page, await cellPoint(page, 4, 4), await cellPoint(page, 2, 1));
  await expectInput(page, ";[[1,1],[1,3],[2,1]];[[1,2]]");
  await press(page, "New robot");
  for (const [r, c] of [
    [1, 3],
    [1, 1],
    [2, 1],
  ])
    await clickCell(page, r, c);
  await press(page, "End the route");
  await expectInput(page, ";[[1,1],[1,3],[2,1]];[[1,2],[2,1,3]]");
  await expectAnswer(page, 1);
  await clickCell(page, 1, 1);
  await press(page, "Remove P1");
  await expectInput(page, ";[[1,3],[2,1]];[[1],[1,2]]");
  await page.getByRole("button", { name: "Remove", exact: true }).first().click();
  await expectInput(page, ";[[1,3],[2,1]];[[1,2]]");
});

test("Escape ends a route", async ({ page }) => {
  await edit(page, "[[1, 1], [1, 3]], [[1, 2]]", 0);
  await press(page, "New robot");
  await clickCell(page, 1, 3);
  await page.keyboard.press("Escape");
  await clickCell(page, 2, 2);
  await expectInput(page, ";[[1,1],[1,3],[2,2]];[[1,2],[2]]");
});

test("the keyboard can do what the pointer does on the stage", async ({ page }) => {
  await edit(page, "[[1, 1], [1, 3]], [[1, 2]]", 0);
  for (const key of ["Shift+ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectInput(page, ";[[2,1],[1,3],[2,2]];[[1,2]]");
  await page.keyboard.press("Delete");
  await expectInput(page, ";[[2,1],[1,3]];[[1,2]]");
  await expect(page.locator("#caret")).toHaveText("Cursor at (2, 2)");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a tap and a drag both move the target", async ({ page, context }) => {
    await edit(page, "4, 5, 1, 1, [[0, 2]]", 1);
    for (const id of ["#stage", "#editor h2"])
      await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
    await page.locator("#stage").tap({ position: await cellPoint(page, 2, 0) });
    await expectAnswer(page, 3);
    const box = await page.locator("#stage").boundingBox();
    const session = await context.newCDPSession(page);
    for (const [type, r, c] of [
      ["touchStart", 2, 0],
      ["touchMove", 1, 2],
      ["touchMove", 0, 4],
    ]) {
      const { x, y } = await cellPoint(page, r, c);
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: box.x + x, y: box.y + y }],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectInput(page, ";4;5;0;4;[[0,2]]");
  });
});
