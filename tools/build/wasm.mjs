// The crate as an optimised wasm file, with its JavaScript glue and types.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "../setup.mjs";
import { announce, output, run } from "../shell.mjs";

export const GENERATED = "www/src/engine/generated";
export const WASM = `${GENERATED}/gridstep_bg.wasm`;

export function buildWasm() {
  const cargo = `rustc --lib --crate-type cdylib --features wasm --profile wasm --target ${WASM_TARGET}`;
  run("cargo", ...cargo.split(" "));

  const metadata = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "");
  const compiled = join(metadata.target_directory, WASM_TARGET, "wasm", "gridstep.wasm");
  const hash = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  const stamp = `${GENERATED}/made-from`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  announce("writing the wasm glue and optimising");
  run("cargo", "run", "--quiet", "--package", "gridstep-bindgen", "--", compiled, GENERATED);
  // It describes the raw exports, but the page imports the file for its URL.
  rmSync(`${WASM}.d.ts`);
  const wasmOpt = "node_modules/binaryen/bin/wasm-opt";
  run(process.execPath, wasmOpt, "-Os", "--strip-debug", "--strip-producers", WASM, "-o", WASM);
  writeFileSync(stamp, hash);
}
