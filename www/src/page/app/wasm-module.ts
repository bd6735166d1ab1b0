import coreUrl from "../../engine/generated/gridstep_bg.wasm";

/** The main file, which is fetched as soon as the page starts. */
export const wasmModule: Promise<WebAssembly.Module> = compile(coreUrl);

export async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Not `compileStreaming`, which fails on a host that sends the wrong content type.
  return WebAssembly.compile(await response.arrayBuffer());
}
