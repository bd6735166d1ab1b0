// Watches the page from inside, for the benchmark and for the test of its size.

import { gzipSync } from "node:zlib";

/** @typedef {{ firstPicture?: number, pictures: number, memories: WebAssembly.Memory[] }} Probe */

/** Runs in the page before its scripts: counts the stage's pictures, and finds the wasm memories. */
export function installProbe() {
  /** @type {Probe} */
  const probe = { pictures: 0, memories: [] };
  Object.assign(globalThis, { probe });
  const { setTransform } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    /** @this {CanvasRenderingContext2D} */
    setTransform(/** @type {[]} */ ...args) {
      if (this.canvas.id === "stage") {
        probe.firstPicture ??= performance.now();
        probe.pictures++;
      }
      setTransform.apply(this, args);
    },
  });
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(
      /** @type {WebAssembly.Module} */ module,
      /** @type {WebAssembly.Imports} */ imports,
    ) {
      const instance = await instantiate(module, imports);
      probe.memories.push(/** @type {WebAssembly.Memory} */ (instance.exports.memory));
      return instance;
    },
  });
}

/**
 * The gzipped size of each file that the page asked for before it drew.
 * @param {import("@playwright/test").Page} page
 */
export async function bytesBeforePicture(page) {
  const urls = await page.evaluate(() => {
    const { firstPicture = 0 } = /** @type {Probe} */ (Reflect.get(globalThis, "probe"));
    const early = performance
      .getEntriesByType("resource")
      .filter((it) => it.startTime < firstPicture);
    return [location.href, ...early.map(({ name }) => name)];
  });
  const sizeOf = async (/** @type {string} */ url) =>
    gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return Promise.all(urls.map(async (url) => ({ url, bytes: await sizeOf(url) })));
}
