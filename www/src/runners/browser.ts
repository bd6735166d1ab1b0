// The two languages that run in the page.

import type { Runner } from "../checker/runner.js";
import { Harnesses, unlessAborted } from "./harness.js";
import javascriptWorker from "./javascript/worker.ts?script";
import { downloadPyodide, type PyodideFiles } from "./python/download.js";
import pythonWorker from "./python/worker.ts?script";
import { startSandbox } from "./sandbox/sandbox.js";

/** Python as WebAssembly runs two to three times slower than on the judge. */
const PYODIDE_SLOWNESS = 2.5;

/** A worker of its own, so that nothing that an earlier solution left running can slow it. */
export function javascriptRunner(signal: AbortSignal): Runner {
  const harnesses = new Harnesses(() => startSandbox(javascriptWorker), 100);
  signal.addEventListener("abort", () => harnesses.discard());
  return harnesses.interpreter(1, signal);
}

let pyodide: PyodideFiles | undefined;
let isWarmed = false;
let downloaded = 0;
let onDownload: ((share: number) => void) | undefined;

/** Kept between checks, because it takes seconds to start. */
const pythons = new Harnesses(async () => {
  const report = (share: number): void => {
    downloaded = share;
    onDownload?.(share);
  };
  const files = pyodide ?? (await downloadPyodide(report));
  report(1);
  // Kept only once they have worked, so that a damaged file is fetched again.
  pyodide = undefined;
  const harness = await startSandbox(pythonWorker, files);
  pyodide = files;
  return harness;
}, 2000);

/** Starts Python before it is needed. No code of the learner's runs. */
export function warmUpPython(): void {
  if (!isWarmed) void pythons.start();
  isWarmed = true;
}

export async function pythonRunner(
  signal: AbortSignal,
  listener: (share: number) => void,
): Promise<Runner> {
  onDownload = listener;
  listener(downloaded);
  await unlessAborted(pythons.start(), signal).finally(() => {
    onDownload = undefined;
  });
  return pythons.interpreter(PYODIDE_SLOWNESS, signal);
}
