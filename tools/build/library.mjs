// The npm package's library: one entry for browsers, one for Node, their types and the wasm.

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { run } from "../shell.mjs";
import { GENERATED } from "./wasm.mjs";

const LIBRARY = "dist/lib";

export async function buildLibrary() {
  await rm(LIBRARY, { recursive: true, force: true });
  await build({
    entryPoints: ["www/src/engine/index.ts", "www/src/engine/node.ts"],
    outdir: LIBRARY,
    bundle: true,
    format: "esm",
    target: "es2022",
    external: ["node:*"],
  });
  await cp(`${GENERATED}/gridstep_bg.wasm`, `${LIBRARY}/gridstep.wasm`);
  // The glue's types use `Symbol.dispose`, which a user's compiler settings may not know.
  const types = await readFile(`${GENERATED}/gridstep.d.ts`, "utf8");
  await mkdir(`${LIBRARY}/generated`);
  await writeFile(
    `${LIBRARY}/generated/gridstep.d.ts`,
    `/// <reference lib="esnext.disposable" />\n${types}`,
  );
  run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "www/src/engine");
}
