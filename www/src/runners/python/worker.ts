// Starts Pyodide inside the sandbox from bytes that the page sends, and hands each case to
// harness.py.

import type { loadPyodide, PyodideAPI } from "pyodide";
import { MOST_PRINTED, type Outcome, serve } from "../sandbox/protocol.js";
import type { PyodideFiles } from "./download.js";
import harness from "./harness.py?raw";

/** Never reached: while Pyodide loads, `fetch` answers from memory. */
const FOLDER = "https://pyodide.invalid/";

async function startPyodide(files: PyodideFiles): Promise<PyodideAPI> {
  const importFile = (bytes: ArrayBuffer) =>
    import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
  const load: typeof loadPyodide = (await importFile(files["pyodide.mjs"])).loadPyodide;
  const createPyodideModule = (await importFile(files["pyodide.asm.mjs"])).default;

  const realFetch = fetch;
  globalThis.fetch = async (url) => {
    const name = String(url).slice(FOLDER.length) as keyof PyodideFiles;
    // Only the wasm is refused without its type.
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await load({ indexURL: FOLDER, createPyodideModule });
  globalThis.fetch = realFetch;
  return pyodide;
}

serve(async (files: PyodideFiles) => {
  const pyodide = await startPyodide(files);
  pyodide.runPython(harness);
  const run: (source: string, json: string, mostPrinted: number) => string =
    pyodide.globals.get("run");

  return (call): Outcome => {
    try {
      return JSON.parse(run(call.source, call.arguments, MOST_PRINTED));
    } catch (error) {
      // The interpreter itself has died. A full stack here says nothing about the judge's.
      const message = String(error).slice(0, 500);
      const ending: Outcome["ending"] = /memory|call stack|much recursion/i.test(message)
        ? { how: "out-of-memory" }
        : { how: "threw", message, isTooDeep: false };
      return { ending, printed: "", isSpent: true };
    }
  };
});
