// The crate as optimised wasm files, each with its JavaScript glue and types.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "../setup.mjs";
import { announce, run } from "../shell.mjs";
import { cargoMetadata, sysroot } from "./cargo.mjs";

export const GENERATED = "www/src/engine/generated";

/** Each file's name and its feature. The first picture waits only for the first. */
const MODULES = { gridstep: "wasm-core", reader: "wasm-reader", checker: "wasm-checker" };

/** A browser optimises whole functions, so the loop over rows must not end up inside the lexer. */
const READER_FLAGS = ["--one-caller-inline-max-function-size=200"];

/** Functions with like names have like code, which compresses better side by side. */
const WASM_OPT_FLAGS = [
  "-Os",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
  "--strip-target-features",
];

export function buildWasm() {
  // Cargo cannot tell that nothing changed, because all modules pass through the same output file.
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
 * Flags that keep this machine's folders out of the messages of panics.
 * @param {import("./cargo.mjs").Metadata} metadata
 */
function withoutOwnFolders({ packages }) {
  const crates = packages.filter(({ source }) => source);
  const registries = new Set(crates.map(({ manifest_path }) => dirname(dirname(manifest_path))));
  return [...registries, sysroot()].map((folder) => `--remap-path-prefix=${folder}=`);
}

/**
 * @param {string} name
 * @param {string} feature
 */
function buildModule(name, feature) {
  announce(`building ${name}.wasm`);
  const cargo = `rustc --lib --crate-type cdylib --features ${feature} --profile wasm --target ${WASM_TARGET}`;
  const metadata = cargoMetadata();
  const flags = JSON.stringify(withoutOwnFolders(metadata));
  run("cargo", ...cargo.split(" "), "--config", `target.${WASM_TARGET}.rustflags=${flags}`);
  const compiled = join(metadata.target_directory, WASM_TARGET, "wasm", "gridstep.wasm");
  run("cargo", "run", "--package", "gridstep-bindgen", "--", compiled, GENERATED, name);

  const wasm = `${GENERATED}/${name}_bg.wasm`;
  // It describes the raw exports, but the page imports the file for its URL.
  rmSync(`${wasm}.d.ts`);
  const wasmOpt = "node_modules/binaryen/bin/wasm-opt";
  const own = name === "reader" ? READER_FLAGS : [];
  run(process.execPath, wasmOpt, ...own, ...WASM_OPT_FLAGS, wasm, "-o", wasm);
}
