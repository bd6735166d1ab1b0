// The two languages that run in the page, and how long each is given.

import javascriptWorker from "../../../runners/javascript/worker.ts?script";
import { downloadPyodide } from "../../../runners/python/download.js";
import pythonWorker from "../../../runners/python/worker.ts?script";
import { Runtime } from "../../../runners/sandbox/runtime.js";
import type { Runner } from "./check.js";

export const JAVASCRIPT: Runner = {
  runtime: new Runtime({ script: javascriptWorker }),
  patience: { share: 1800, smallCase: 10_000, largeCase: 15_000 },
};

/** Python as WebAssembly runs two to three times slower than on the judge. */
export const PYTHON: Runner = {
  runtime: new Runtime({ script: pythonWorker, setup: downloadPyodide }),
  patience: { share: 3000, smallCase: 15_000, largeCase: 40_000 },
};
