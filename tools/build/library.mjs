// The npm package's library: one entry for browsers, one for Node, their types and the wasm.

import { cp, rm } from "node:fs/promises";
import { build } from "esbuild";
import { run } from "../shell.mjs";
import { GENERATED, WASM } from "./wasm.mjs";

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
  await cp(WASM, `${LIBRARY}/gridstep.wasm`);
  await cp(`${GENERATED}/gridstep.d.ts`, `${LIBRARY}/generated/gridstep.d.ts`);
  run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "www/src/engine");
}
