// The page twice: as a site that loads its parts on demand, and as one file.

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { browserBundle, bundled } from "./plugins.mjs";

const SITE = "dist/site";
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

export async function buildSite() {
  await rm(SITE, { recursive: true, force: true });
  await build({
    ...browserBundle,
    entryPoints: ["www/src/page/main.ts", "www/style.css"],
    outdir: SITE,
    entryNames: "[name]",
    format: "esm",
    splitting: true,
    loader: { ".wasm": "file" },
    define: { IS_SINGLE_FILE: "false" },
  });
  await cp("www/index.html", `${SITE}/index.html`);
  for (const file of PYODIDE_FILES) {
    await cp(`node_modules/pyodide/${file}`, `${SITE}/pyodide/${file}`);
  }
}

/** Under `file://` a page can load neither modules nor wasm, so both are written into it. */
export async function buildSingleFile() {
  const bundle = (/** @type {string} */ entry) =>
    bundled(entry, {
      ...browserBundle,
      loader: { ".wasm": "dataurl" },
      define: { IS_SINGLE_FILE: "true" },
    });
  const [script, style] = await Promise.all([
    bundle("www/src/page/main.ts"),
    bundle("www/style.css"),
  ]);
  // "<!--" inside a script element changes how the HTML parser looks for its end.
  const inlineScript = script.replaceAll("<!--", "\\x3C!--");
  const page = (await readFile("www/index.html", "utf8"))
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
    .replace(/<script type="module".*?<\/script>/, () => `<script>${inlineScript}</script>`);
  await mkdir("dist", { recursive: true });
  await writeFile("dist/gridstep.html", page);
}
