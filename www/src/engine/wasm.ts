// The generated glue of the main wasm file. Everything else reaches Rust through this folder.

import instantiate, { type InitInput } from "./generated/gridstep.js";

export * from "./generated/gridstep.js";

export type WasmSource = InitInput | Promise<InitInput>;

let isLoaded = false;

export async function loadWasm(source: WasmSource): Promise<void> {
  await instantiate({ module_or_path: source });
  isLoaded = true;
}

export function requireWasm(): void {
  if (!isLoaded) throw new Error("gridstep is not ready: `await init()` first");
}
