import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { importSource } from "../../tools/source.mjs";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** Every test gets the site as a static host would serve it, under a sub-path, and fails on an uncaught error in the page. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { serve } = await importSource("cli/serve.ts");
      const { url, server } = await serve(DIST, 0);
      await use(new URL("/site/", url).href);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };
