// The npm package `gridstep`. docs/api.md describes it.

import { loadWasm, type WasmSource } from "./wasm.js";

export { type BallInput, type BallStep, ballSteps, solveBall } from "./ball.js";
export { type Case, readInput, solve } from "./cases.js";
export { InputError } from "./errors.js";
export type { Warning } from "./input.js";
export { type RobotsInput, type RobotTick, robotTicks, solveRobots } from "./robots.js";
export type { Steps } from "./steps.js";

/** Loads the wasm, from beside this module unless told otherwise. Await it before anything else. */
export function init(source?: WasmSource): Promise<void> {
  return loadWasm(source ?? new URL("./gridstep.wasm", import.meta.url));
}

export default init;
