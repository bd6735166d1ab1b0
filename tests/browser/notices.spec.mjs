import { pathToFileURL } from "node:url";
import { DIST, expect, test } from "./fixtures.mjs";
import { ready } from "./page.mjs";

for (const [name, url] of [
  ["site", "./"],
  ["one-file page", pathToFileURL(`${DIST}/gridstep.html`).href],
]) {
  test(`the ${name} links to its licence notices`, async ({ page, context }) => {
    await page.goto(url);
    await ready(page);
    const [notices] = await Promise.all([
      context.waitForEvent("page"),
      page.locator("#notices").dispatchEvent("click"),
    ]);
    await expect(notices.locator("body")).toContainText(
      /라이선스.*@codemirror\/view.*wasm-bindgen/s,
    );
  });
}
