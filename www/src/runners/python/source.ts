import { MOST_PRINTED } from "../../checker/runner.js";
import { BATCH_MS } from "../harness.js";
import harness from "./harness.py?raw";
import imports from "./imports.py?raw";
import watcher from "./watcher.py?raw";

/** The harness as one script, in which its files share their names. */
export const PYTHON_HARNESS = [
  `MOST_PRINTED, BATCH_MS = ${MOST_PRINTED}, ${BATCH_MS}`,
  imports,
  watcher,
  harness,
].join("\n");
