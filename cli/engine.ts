import { loadChecker } from "../www/src/engine/check.js";
import checker from "../www/src/engine/generated/checker_bg.wasm";
import core from "../www/src/engine/generated/gridstep_bg.wasm";
import { loadWasm } from "../www/src/engine/wasm.js";

export async function loadEngine(): Promise<void> {
  await Promise.all([loadWasm(core), loadChecker(checker)]);
}
