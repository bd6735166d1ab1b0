// Imports the project's TypeScript, bundled as the build would bundle it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { plugins } from "../../tools/build/plugins.mjs";
import { root } from "../../tools/shell.mjs";

/** Everything that these files export. Their paths start at the project's root. */
export async function importSource(...paths) {
  const folder = mkdtempSync(join(tmpdir(), "gridstep-test-"));
  const outfile = join(folder, "bundle.mjs");
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    platform: "node",
    format: "esm",
    loader: { ".wasm": "binary" },
    plugins,
    outfile,
  });
  return import(pathToFileURL(outfile)).finally(() => rmSync(folder, { recursive: true }));
}
