// A browser runs code slowly until it has seen it used. So while the page is idle, some inputs go
// all the way from text to picture out of sight, and the first real paste is as quick as the rest.

import { randomInput } from "../../../engine/input.js";
import { writeInput } from "../../../engine/paste.js";
import type { Problem } from "../../app/contract.js";
import type { Job } from "../../app/jobs.js";
import { state } from "../../app/state.js";
import { WHOLE_GRID } from "../../drawing/camera.js";
import { Surface } from "../../drawing/surface.js";
import { h } from "../../lib/dom.js";
import { drawScene } from "../stage/stage.js";
import { prepareWorker, readText } from "./read.js";

const ROUNDS = 6;
/** As many queries as the judge's largest input has, in inputs of the size "large". */
const COPIES = 40;
const SIZE = { width: 640, height: 480 };

/** Safari cannot tell when it is idle. */
const whenIdle = globalThis.requestIdleCallback ?? ((then: () => void) => setTimeout(then, 100));

const job: Job = {
  signal: new AbortController().signal,
  pause: () => new Promise((resolve) => whenIdle(() => resolve())),
};

export async function rehearsePastes(): Promise<void> {
  for (let seed = 0; seed < ROUNDS; seed++)
    for (const problem of state.problems) await rehearse(problem, seed);
  // If it fails, a long paste tries again, and has a place to say why.
  const sample = writeInput(randomInput("ball", "large", 0), "arguments");
  await prepareWorker(`${sample}\n`.repeat(COPIES), job.signal).catch(() => {});
}

async function rehearse(problem: Problem, seed: number): Promise<void> {
  await job.pause();
  const input = randomInput(problem.name, "large", seed);
  await readText(writeInput(input, "arguments"), job);
  await job.pause();
  const simulation = await problem.open(input, job);
  const scene = await simulation.scene({}, job);
  const surface = new Surface(h("canvas"), SIZE, 1, state.palette);
  drawScene(surface, scene, { position: 0, camera: WHOLE_GRID, hidden: false });
  scene.free();
  simulation.free();
}
