// An input as one of the stage's own scenes.

import type { Input } from "../engine/input.js";
import type { Problem, Scene, View } from "../page/app/contract.js";
import type { Job } from "../page/app/jobs.js";
import { WHOLE_GRID } from "../page/drawing/camera.js";
import { PROBLEMS } from "../page/problems/list.js";
import type { Content } from "./figure.js";

/** A lesson's inputs are solved at once, and are left to the garbage collector. */
const AT_ONCE: Job = { signal: new AbortController().signal, pause: async () => {} };

export interface Staged {
  input: Input;
  scene: Scene;
  answer: bigint;
}

export async function stage(input: Input, view: View = {}): Promise<Staged> {
  const problem = PROBLEMS.find(({ name }) => name === input.problem) as Problem;
  const simulation = await problem.open(input, AT_ONCE);
  return { input, scene: await simulation.scene(view, AT_ONCE), answer: simulation.answer };
}

/** One step of a scene, standing still. */
export function still({ input, scene }: Staged, step: number): Pick<Content, "draw" | "opening"> {
  return {
    draw: (surface) => scene.draw(surface, { position: step, camera: WHOLE_GRID, hidden: false }),
    opening: { input, view: scene.view, step },
  };
}
