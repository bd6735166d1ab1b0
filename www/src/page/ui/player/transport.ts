// The player's buttons and fields.

import { digits } from "../../../wording.js";
import type { Jump } from "../../app/contract.js";
import { state, watch } from "../../app/state.js";
import { words } from "../../app/words.js";
import { byId, fillKeepingFocus, h, setText, typedNumber } from "../../lib/dom.js";
import { clamp } from "../../lib/math.js";
import { showSpotlight } from "../stage/stage.js";
import {
  SPEEDS,
  seek,
  setSpeed,
  shownLastStep,
  stepBy,
  targetOf,
  togglePlay,
  WHOLE_RUN_SECONDS,
} from "./player.js";

const speedMenu = byId<HTMLSelectElement>("speed");

export function mountTransport(): void {
  byId("first").onclick = () => seek(0);
  byId("back").onclick = () => stepBy(-1);
  byId("play").onclick = togglePlay;
  byId("forward").onclick = () => stepBy(1);
  byId("last").onclick = () => seek(state.scene.lastStep);
  watch(["playing", "language"], () => {
    byId("play").dataset.playing = String(state.playing);
    setText(byId("play-label"), state.playing ? words().pause : words().play);
  });
  mountSpeed();
  mountStepField();
  mountJumps();
}

export function shiftSpeed(notches: number): void {
  speedMenu.selectedIndex = clamp(speedMenu.selectedIndex + notches, 0, SPEEDS.length - 1);
  setSpeed(SPEEDS[speedMenu.selectedIndex] ?? 1);
}

export function jump(kind: Jump["kind"]): void {
  const wanted = state.scene.jumps(state.hidden).find((candidate) => candidate.kind === kind);
  const target = wanted && targetOf(wanted);
  if (target === undefined) return;
  seek(target);
  showSpotlight();
}

function mountSpeed(): void {
  watch(["language"], () => {
    const chosen = speedMenu.value || "1";
    const options = SPEEDS.map((speed) => {
      const label = speed === "whole" ? words().wholeRun(WHOLE_RUN_SECONDS) : `${digits(speed)}×`;
      return h("option", { value: String(speed) }, label);
    });
    speedMenu.replaceChildren(...options);
    speedMenu.value = chosen;
  });
  speedMenu.onchange = () => shiftSpeed(0);
}

function mountStepField(): void {
  const field = byId<HTMLInputElement>("step");
  field.onfocus = () => seek(state.step);
  field.onchange = () => {
    const typed = typedNumber(field);
    if (/^\d+$/.test(typed)) seek(Number(typed));
    field.value = String(state.step);
  };
  watch(["scene", "language", "hidden"], () => {
    const lastStep = shownLastStep();
    field.style.width = `${String(lastStep).length + 2.5}ch`;
    setText(byId("step-name"), state.scene.stepName());
    setText(byId("step-count"), `/ ${state.hidden ? "?" : digits(lastStep)}`);
  });
  watch(["step"], () => {
    field.value = String(state.step);
  });
}

function mountJumps(): void {
  let buttons: [Jump, HTMLButtonElement][] = [];
  watch(["scene", "language", "hidden"], () => {
    // That there is an early end would give the answer away.
    const offered = state.scene
      .jumps(state.hidden)
      .filter(({ kind }) => kind !== "end" || !state.hidden);
    buttons = offered.map((each) => {
      const onclick = (): void => jump(each.kind);
      return [each, h("button", { onclick, "data-key": each.kind }, each.label)];
    });
    fillKeepingFocus(byId("jumps"), ...buttons.map(([, button]) => button));
  });
  watch(["scene", "language", "step", "hidden"], () => {
    // Not `disabled`, which would drop the focus at the end of a row of jumps.
    for (const [each, button] of buttons)
      button.ariaDisabled = String(targetOf(each) === undefined);
  });
}
