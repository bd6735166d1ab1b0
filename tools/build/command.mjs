// The `gridstep` command, with the checker and its wasm in the bundle.

import { rm } from "node:fs/promises";
import { build } from "esbuild";
import { nodeBundle } from "./plugins.mjs";

const COMMAND = "dist/cli";

export async function buildCommand() {
  await rm(COMMAND, { recursive: true, force: true });
  await build({ ...nodeBundle, entryPoints: ["cli/main.ts"], outdir: COMMAND, splitting: true });
}
