// The package's entry in Node, where `fetch` cannot read a file.

import { readFile } from "node:fs/promises";
import { loadWasm, type WasmSource } from "./wasm.js";

export * from "./index.js";

export function init(source?: WasmSource): Promise<void> {
  return loadWasm(source ?? readFile(new URL("./gridstep.wasm", import.meta.url)));
}

export default init;
