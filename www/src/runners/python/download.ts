// Fetches Pyodide's files for the sandbox, which can fetch nothing itself.

const NAMES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
] as const;

export type PyodideFiles = Record<(typeof NAMES)[number], ArrayBuffer>;

/** Only for showing progress. A server that compresses does not tell the sizes beforehand. */
const ROUGH_BYTES = 13_500_000;

export async function downloadPyodide(onDownload: (share: number) => void): Promise<PyodideFiles> {
  let received = 0;
  const download = async (name: string): Promise<[string, ArrayBuffer]> => {
    const response = await fetch(`pyodide/${name}`);
    if (!response.ok) throw new Error(`pyodide/${name}: HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        received += chunk.length;
        onDownload(Math.min(received / ROUGH_BYTES, 1));
        onward.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body?.pipeThrough(counter)).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(NAMES.map(download))) as PyodideFiles;
}
