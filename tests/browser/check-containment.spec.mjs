// Pasted code reaches neither the network nor the page, and cannot hang it.

import { once } from "node:events";
import { createServer } from "node:http";
import { inflateSync } from "node:zlib";
import { solution } from "../support/solutions.mjs";
import { openChecker, start, untilDone, verdictOf } from "./checker.mjs";
import { test as base, expect } from "./fixtures.mjs";

/** A server of the test's own, which notes every connection. */
async function listen(use) {
  const server = createServer((_, response) => {
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", Connection: "close" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const listener = { server, url: `http://127.0.0.1:${server.address().port}/`, connections: 0 };
  server.on("connection", () => listener.connections++);
  try {
    await use(listener);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

/** Fails if the sandbox connects to the server, or if the page cannot. */
const test = base.extend({
  listener: ({ page }, use) =>
    listen(async (listener) => {
      await use(listener);
      expect(listener.connections).toBe(0);
      await page.evaluate((url) => fetch(url).then(() => {}), listener.url);
      expect(listener.connections).toBeGreaterThan(0);
    }),
});

const printed = (page) => page.locator("#verdict > pre");

test.beforeEach(({ page }) => openChecker(page));

test("JavaScript cannot reach the network", async ({ page, listener }) => {
  const source = `function solution(points, routes) {
    const url = "${listener.url}";
    const ways = [
      () => fetch(url, { mode: "no-cors" }),
      () => import(url),
      () => importScripts(url),
      () => new WebSocket(url.replace("http", "ws")),
      () => new EventSource(url),
      () => new Worker("data:text/javascript,fetch('" + url + "').catch(() => {})"),
      () => new FontFace("a", "url(" + url + ")").load(),
      () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
    ];
    for (const way of ways) try { way()?.catch?.(() => {}); } catch {}
    console.log("tried", ways.length);
  }`;
  expect(await verdictOf(page, source)).toBe("wrong");
  await expect(printed(page)).toHaveText("tried 8");
  await page.waitForTimeout(500);
});

test("Python cannot reach the network or the page", async ({ page, listener }) => {
  const source = `
import js
def solution(points, routes):
    js.fetch("${listener.url}").catch(lambda error: None)
    request = js.XMLHttpRequest.new()
    request.open("GET", "${listener.url}", False)
    try:
        request.send()
    except Exception:
        print("refused", js.origin, hasattr(js, "document"), hasattr(js, "localStorage"))`;
  expect(await verdictOf(page, source)).toBe("wrong");
  await expect(printed(page)).toHaveText("refused null False False");
});

test("JavaScript can reach neither the page nor its storage", async ({ page }) => {
  const source = `function solution(points, routes) {
    console.log(typeof window, typeof document, typeof parent, typeof localStorage);
    console.log(typeof indexedDB, typeof caches, typeof navigator);
    try { new BroadcastChannel("page").postMessage("hello"); } catch {}
    try { postMessage("hello"); } catch {}
  }`;
  await page.evaluate(() => {
    window.heard = [];
    window.channel = new BroadcastChannel("page");
    window.channel.onmessage = ({ data }) => window.heard.push(data);
    addEventListener("message", ({ data }) => window.heard.push(data));
  });
  expect(await verdictOf(page, source)).toBe("wrong");
  await expect(printed(page)).toHaveText(/^(undefined\s){7}$/);
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("an endless loop ends as a verdict, and the next check works", async ({ page }) => {
  expect(await verdictOf(page, "function solution(points, routes) { for (;;); }")).toBe("slow");
  await expect(page.locator("#verdict")).toContainText("a loop that never ends");
  await untilDone(page);
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(await verdictOf(page, "function solution(points, routes) { return 0; }")).toBe("wrong");
});

test("what one solution leaves running does not slow the next", async ({ page }) => {
  for (const source of [
    "async function solution(points, routes) { for (;;) await null }",
    "function solution(points, routes) { setTimeout(() => { for (;;); }); return -1; }",
  ]) {
    expect(await verdictOf(page, source)).toBe("wrong");
  }
  expect(await verdictOf(page, solution("faults/ball-05/right.js"))).toBe("passed");
});

test("runaway memory in JavaScript ends as a verdict", async ({ page }) => {
  const source = `function solution(points, routes) {
    for (const kept = []; ; ) kept.push(new Array(1e6).fill(0.5));
  }`;
  // The sandbox's process dies. The page lives on, but Playwright takes it for crashed and will
  // not talk to it again, so the page tells its verdict to a server instead.
  await listen(async ({ server, url }) => {
    await page.locator("#verdict").evaluate((verdict, url) => {
      const tell = () => fetch(url + verdict.dataset.verdict);
      new MutationObserver(tell).observe(verdict, { attributeFilter: ["data-verdict"] });
    }, url);
    const [[request]] = await Promise.all([once(server, "request"), start(page, source)]);
    expect(request.url).toBe("/slow");
  });
});

test("runaway memory in Python ends as a verdict", async ({ page }) => {
  const source = `
def solution(points, routes):
    kept = []
    while True:
        kept.append([0] * 10**7)`;
  expect(await verdictOf(page, source)).toBe("slow");
});

test("Stop ends a loop at once, and gives no verdict", async ({ page }) => {
  await start(page, "function solution(points, routes) { for (;;); }");
  await expect(page.locator("iframe")).toHaveCount(1);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#verdict")).toHaveText("Stopped before a verdict.");
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(page.locator("#check")).toBeFocused();
});

test("the draft is saved before a run, and is neither linked nor run again", async ({ page }) => {
  await start(page, "function solution(points, routes) { for (;;) 'marker'; }");
  await expect(page.locator("iframe")).toHaveCount(1);
  await expect(page).toHaveURL(/p=robots/);
  const link = new URLSearchParams(new URL(page.url()).hash.slice(1));
  expect([...link.keys()].sort()).toEqual(["expect", "i", "p", "v"]);
  expect(String(inflateSync(Buffer.from(link.get("i"), "base64url")))).toMatch(/^[\d,[\]]+$/);
  await page.reload();
  await expect(page.locator(".checker .cm-content")).toContainText("marker");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(page.locator("#verdict")).toBeEmpty();
});
