// The crate as optimised wasm files, each with its JavaScript glue and types.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "../setup.mjs";
import { announce, output, run } from "../shell.mjs";

export const GENERATED = "www/src/engine/generated";

/** Each file's name and its feature. The checker is apart so that the first picture need not wait for it. */
const MODULES = { gridstep: "wasm-core", checker: "wasm-checker" };

export function buildWasm() {
  // Cargo cannot tell that nothing changed, because both modules pass through the same output file.
  const stamp = `${GENERATED}/made-from`;
  const sources = hashSources();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  rmSync(GENERATED, { recursive: true, force: true });
  for (const [name, feature] of Object.entries(MODULES)) buildModule(name, feature);
  writeFileSync(stamp, sources);
}

function hashSources() {
  const rust = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".rs"),
  );
  const paths = [
    "Cargo.toml",
    "Cargo.lock",
    "tools/build/wasm.mjs",
    ...rust.sort().map((path) => join("src", path)),
  ];
  return paths
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"))
    .digest("hex");
}

/**
 * @param {string} name
 * @param {string} feature
 */
function buildModule(name, feature) {
  announce(`building ${name}.wasm`);
  const cargo = `rustc --lib --crate-type cdylib --features ${feature} --profile wasm --target ${WASM_TARGET}`;
  run("cargo", ...cargo.split(" "));
  const metadata = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "");
  const compiled = join(metadata.target_directory, WASM_TARGET, "wasm", "gridstep.wasm");
  run("cargo", "run", "--package", "gridstep-bindgen", "--", compiled, GENERATED, name);

  const wasm = `${GENERATED}/${name}_bg.wasm`;
  // It describes the raw exports, but the page imports the file for its URL.
  rmSync(`${wasm}.d.ts`);
  const wasmOpt = "node_modules/binaryen/bin/wasm-opt";
  run(process.execPath, wasmOpt, "-Os", "--strip-debug", "--strip-producers", wasm, "-o", wasm);
}
