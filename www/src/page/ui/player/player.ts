// Moves the cursor: one step at a time, in jumps, or by the clock.

import type { Jump } from "../../app/contract.js";
import { state, update } from "../../app/state.js";
import { clamp, ease, mix } from "../../lib/math.js";

/** Steps a second. The last plays any run in a few seconds. */
export const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, "whole"] as const;
export type Speed = (typeof SPEEDS)[number];
export const WHOLE_RUN_SECONDS = 5;

const GLIDE_MS = 320;
/** At slow speeds things rest for the remainder of a step, so that it can be read. */
const MOVING_SHARE = 0.55;
const FASTEST_RESTING_SPEED = 5;
const FASTEST_GLIDING_SPEED = 30;
/** A longer gap between frames means that the tab was hidden, and the run should not leap. */
const LONGEST_FRAME_MS = 250;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let speed: Speed = 1;
let animation = 0;

export function setSpeed(choice: Speed): void {
  speed = choice;
}

export function seek(wanted: number): void {
  cancelAnimationFrame(animation);
  const step = clamp(Math.round(wanted), 0, state.scene.lastStep);
  const glides = Math.abs(step - state.step) === 1 && !reducedMotion.matches;
  const from = glides ? state.step : step;
  update({ step, position: from, playing: false });
  if (!glides) return;
  let share = 0;
  animate((elapsed) => {
    if (state.step !== step || state.position === step) return false;
    share = Math.min(1, share + elapsed / GLIDE_MS);
    update({ position: share === 1 ? step : mix(from, step, ease(share)) });
    return true;
  });
}

export function stepBy(steps: number): void {
  seek(state.step + steps);
}

/** Where a jump leads from the cursor, unless that would give away what is hidden. */
export function targetOf(jump: Jump): number | undefined {
  return state.hidden && jump.kind !== "previous" ? undefined : jump.target(state.step);
}

/** The last step that the timeline admits to. */
export function shownLastStep(): number {
  return (state.hidden && state.scene.horizon) || state.scene.lastStep;
}

export function togglePlay(): void {
  if (state.playing) seek(state.step);
  else play();
}

export function play(): void {
  cancelAnimationFrame(animation);
  const { lastStep } = state.scene;
  let clock = state.step === lastStep ? 0 : state.step;
  update({ step: clock, position: clock, playing: lastStep > 0 });
  animate((elapsed) => {
    if (!state.playing) return false;
    const rate = speed === "whole" ? Math.max(shownLastStep() / WHOLE_RUN_SECONDS, 2) : speed;
    clock = Math.min(lastStep, clock + (rate * elapsed) / 1000);
    update({
      step: Math.ceil(clock),
      position: positionAt(clock, rate),
      playing: clock < lastStep,
    });
    return true;
  });
}

function positionAt(clock: number, rate: number): number {
  const step = Math.ceil(clock);
  if (reducedMotion.matches || rate > FASTEST_GLIDING_SPEED) return step;
  if (rate > FASTEST_RESTING_SPEED) return clock;
  return step - 1 + ease(Math.min(1, (clock - step + 1) / MOVING_SHARE));
}

/** Calls `frame` with the milliseconds since the last one, for as long as it returns true. */
function animate(frame: (elapsed: number) => boolean): void {
  let before = performance.now();
  const tick = (now: number): void => {
    const elapsed = clamp(now - before, 0, LONGEST_FRAME_MS);
    before = now;
    if (frame(elapsed)) animation = requestAnimationFrame(tick);
  };
  animation = requestAnimationFrame(tick);
}
