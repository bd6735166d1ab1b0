// Putting an input or a view on the stage. Nothing changes until the new one is wholly ready,
// so a refusal or a cancellation leaves the page as it was.

import { type Camera, WHOLE_GRID } from "../drawing/camera.js";
import type { Lens, Problem, Scene, Source, View } from "./contract.js";
import { type Job, JobSlot } from "./jobs.js";
import { type State, state, update } from "./state.js";

export interface Opening {
  source: Source;
  view?: View;
  step?: number | undefined;
  camera?: Camera;
  hidden?: boolean;
  arrival?: State["arrival"];
}

/** With this many numbers, each pass over an input is long enough to be worth a pause. */
const MANY_NUMBERS = 1_000_000;

const inputSlot = new JobSlot("loading");
const viewSlot = new JobSlot("filtering");

/** Where each problem was left, for its tab to return to. */
const leftAt = new Map<Problem, Opening>();

/**
 * Shows an input, and tells whether it did. A newer call wins over an older one, also while the
 * older is still being found by a function. Throws an `InputError` for a bad input.
 */
export async function show(
  wanted: Opening | ((job: Job) => Promise<Opening | undefined>),
): Promise<boolean> {
  const shown = await inputSlot.run(async (job) => {
    const opening = typeof wanted === "function" ? await wanted(job) : wanted;
    if (opening) await open(opening, job);
    return opening !== undefined;
  });
  return shown ?? false;
}

export function problemNamed(name: string): Problem {
  const problem = state.problems.find((candidate) => candidate.name === name);
  if (!problem) throw new RangeError(`Unknown problem: ${name}`);
  return problem;
}

export function showProblem(problem: Problem): Promise<boolean> {
  return show(leftAt.get(problem) ?? { source: problem.examples[0].source() });
}

export function changeView(changes: View): Promise<void> {
  return restage(changes, state.lens);
}

/** Shows the input that is on the stage through another lens, or through none. */
export function changeLens(lens: Lens | undefined, step: number): Promise<void> {
  return restage({}, lens, step);
}

async function restage(changes: View, lens: Lens | undefined, step?: number): Promise<void> {
  await viewSlot.run(async (job) => {
    const old = state.scene;
    const plain = await prepare(state.simulation.scene({ ...old.view, ...changes }, job), job);
    const scene = lens?.(plain) ?? plain;
    update({
      scene,
      lens,
      ...(scene.run === old.run && step === undefined ? {} : stopAt(step ?? 0, scene)),
      ...(scene.projection === old.projection ? {} : { camera: WHOLE_GRID }),
    });
    old.free();
  });
}

export function trueStep(): number {
  return state.scene.trueStep?.(state.step) ?? state.step;
}

/** The view without what only the tool in hand needs, such as room to edit on. */
export function lastingView(): View {
  const passing = (state.tool?.viewKeys ?? []).map((key) => [key, undefined]);
  return { ...state.scene.view, ...Object.fromEntries(passing) };
}

async function open(opening: Opening, job: Job): Promise<void> {
  const { source, view = {}, step = 0, camera = WHOLE_GRID, arrival = "user" } = opening;
  const problem = problemNamed(source.input.problem);
  const breathe = async (): Promise<void> => {
    if (source.input.packed.length > MANY_NUMBERS) await job.pause();
  };
  await breathe();
  const simulation = await prepare(problem.open(source.input, job), job);
  let scene: Scene;
  try {
    await breathe();
    scene = await prepare(simulation.scene(view, job), job);
  } catch (cancellation) {
    simulation.free();
    throw cancellation;
  }

  viewSlot.cancel();
  const old: Partial<State> = { ...state };
  if (old.problem && old.source && old.scene) {
    leftAt.set(old.problem, { source: old.source, view: lastingView(), step: trueStep() });
  }
  const hidden = opening.hidden ?? state.hidden;
  update({
    problem,
    source,
    arrival,
    simulation,
    scene,
    lens: undefined,
    camera,
    hidden,
    ...stopAt(step, scene),
  });
  old.scene?.free();
  old.simulation?.free();
}

/** Waits for something that holds wasm memory, and frees it if its job was cancelled meanwhile. */
async function prepare<T extends { free(): void }>(pending: Promise<T>, job: Job): Promise<T> {
  const prepared = await pending;
  if (job.signal.aborted) prepared.free();
  job.signal.throwIfAborted();
  return prepared;
}

function stopAt(wanted: number, scene: Scene): Partial<State> {
  const step = Math.min(wanted, scene.lastStep);
  return { step, position: step, playing: false };
}
