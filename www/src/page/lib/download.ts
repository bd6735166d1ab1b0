import { h } from "./dom.js";

/** Long enough for a browser that asks where to save. */
const KEEP_URL_MS = 60_000;

export function download(name: string, blob: Blob): void {
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
}
