// Gets what a fresh checkout lacks. It runs before `npm install`, so it imports only from Node.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { announce, fail, output, root, run } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function setUp() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    fail(`Node 20 or later is needed, and this is ${process.version}. See https://nodejs.org.`);
  }
  setUpRust();
  if (!hasPackages()) {
    announce("installing the npm packages");
    // The last flags undo what an outer `npm install -g` or `npm pack --dry-run` would pass down.
    const flags = "--ignore-scripts --silent --include=dev --global=false --dry-run=false";
    run("npm", "ci", ...flags.split(" "));
  }
}

function setUpRust() {
  if (!output("cargo", "--version")) {
    fail("Rust is needed. Install it from https://rustup.rs, then open a new terminal.");
  }
  if (process.platform !== "win32" && !output("cc", "--version")) {
    fail(
      "Rust needs a C linker: `sudo apt install build-essential`, or `xcode-select --install` on macOS.",
    );
  }
  const libraries = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  if (libraries && existsSync(libraries)) return;
  if (!output("rustup", "--version")) {
    fail(`Rust's ${WASM_TARGET} target is needed. With https://rustup.rs it is added for you.`);
  }
  announce("adding Rust's WebAssembly target");
  run("rustup", "target", "add", WASM_TARGET);
}

function hasPackages() {
  const read = (/** @type {string} */ path) => JSON.parse(readFileSync(join(root, path), "utf8"));
  const { packages } = read("package-lock.json");
  return Object.keys(packages[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && read(manifest).version === packages[folder].version;
  });
}
