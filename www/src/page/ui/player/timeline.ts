// The picture of the whole run, and the slider under it. The picture is drawn only when its
// window of steps changes; the cursor and the veil over the steps ahead are elements on top.

import type { Track } from "../../app/contract.js";
import { state, watch } from "../../app/state.js";
import { words } from "../../app/words.js";
import type { Box, Extent } from "../../drawing/camera.js";
import { watchSize } from "../../drawing/size.js";
import { Surface } from "../../drawing/surface.js";
import { byId, fill, h, setText } from "../../lib/dom.js";
import { clamp } from "../../lib/math.js";
import { wheelZooms } from "../stage/wheel.js";
import { seek, shownLastStep } from "./player.js";
import { listenForScrubbing } from "./scrubbing.js";

const FEWEST_STEPS = 8;
const TRACK_SPACING = 4;

const canvas = byId<HTMLCanvasElement>("timeline-picture");
const slider = byId<HTMLInputElement>("timeline");
const frame = byId("timeline-frame");

let size: Extent = { width: 0, height: 0 };
let density = devicePixelRatio;
/** The steps in the picture. */
let shown = { first: 0, count: 1 };

const allSteps = (): number => shownLastStep() + 1;

export function mountTimeline(): void {
  let run: unknown[] = [];
  watch(["scene", "hidden"], () => {
    const now = [state.simulation, state.scene.run, allSteps()];
    const isSameRun = now.every((part, index) => part === run[index]);
    run = now;
    slider.max = String(shownLastStep());
    if (isSameRun) return drawPicture();
    // Other controls come with another run, so it is drawn once they have left the picture its size.
    size = { width: 0, height: 0 };
    showSteps(0, allSteps());
    queueMicrotask(() => resize({ width: canvas.clientWidth, height: canvas.clientHeight }));
  });
  watch(["language", "palette"], drawPicture);
  watch(["step"], () => state.hidden && drawPicture());
  watch(["scene", "step", "hidden"], followCursor);
  watchSize(canvas, resize);

  listenForScrubbing(slider, () => scrubTo(slider.valueAsNumber), followCursor);
  listenForScrubbing(canvas, (event) => event && scrubTo(Math.floor(stepUnder(event))));
  canvas.addEventListener("wheel", turnWheel, { passive: false });
  byId("timeline-in").onclick = () => zoomTimeline(1 / 4);
  byId("timeline-out").onclick = () => zoomTimeline(4);
}

function resize(measured: Extent): void {
  const isDrawn =
    measured.width === size.width &&
    measured.height === size.height &&
    density === devicePixelRatio;
  [size, density] = [measured, devicePixelRatio];
  if (!isDrawn) drawPicture();
}

/** Shows `factor` times as many steps, keeping the step at `anchor` where it is. */
export function zoomTimeline(factor: number, anchor = state.step + 0.5): void {
  const wanted = factor > 1 ? Math.ceil(shown.count * factor) : Math.floor(shown.count * factor);
  const count = clamp(wanted, Math.min(FEWEST_STEPS, allSteps()), allSteps());
  showSteps(anchor - ((anchor - shown.first) * count) / shown.count, count);
}

function stepUnder(event: MouseEvent): number {
  return shown.first + clamp(event.offsetX / size.width, 0, 0.9999999) * shown.count;
}

function scrubTo(step: number): void {
  if (step !== state.step || state.playing) seek(step);
  // Past the end of a run that ended early, the cursor stays behind.
  slider.value = String(state.step);
}

function turnWheel(event: WheelEvent): void {
  const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (!isSideways && !wheelZooms(event)) return;
  event.preventDefault();
  if (isSideways) {
    showSteps(shown.first + (event.deltaX / size.width) * shown.count, shown.count);
  } else {
    zoomTimeline(2 ** clamp(event.deltaY / 150, -1, 1), stepUnder(event));
  }
}

function showSteps(first: number, count: number): void {
  shown = { first: clamp(Math.round(first), 0, allSteps() - count), count };
  const isZoomed = count < allSteps();
  const label = words().stepRange(shown.first, shown.first + count - 1);
  setText(byId("timeline-window"), isZoomed ? label : "");
  // Half a step on either side puts the slider's thumb under the middle of its step.
  slider.style.setProperty("--half-step", `${50 / allSteps()}%`);
  byId("timeline-in").ariaDisabled = String(count <= FEWEST_STEPS);
  byId("timeline-out").ariaDisabled = String(!isZoomed);
  drawPicture();
  placeCursor();
}

function followCursor(): void {
  const { step } = state;
  slider.value = String(step);
  frame.classList.toggle("hidden-ahead", state.hidden);
  if (step < shown.first || step >= shown.first + shown.count) {
    showSteps(step - shown.count * (state.playing ? 0.05 : 0.5), shown.count);
  } else {
    placeCursor();
  }
}

function placeCursor(): void {
  const share = (step: number): number => ((step - shown.first) / shown.count) * 100;
  byId("timeline-cursor").style.translate = `${share(state.step + 0.5)}%`;
  byId("timeline-veil").style.translate = `${clamp(share(state.step + 1), 0, 100)}%`;
}

function drawPicture(): void {
  if (size.width === 0) return;
  // What is hidden is not drawn at all, since it would shape the bars before it.
  const count = state.hidden ? clamp(state.step + 1 - shown.first, 1, shown.count) : shown.count;
  const width = (size.width * count) / shown.count;
  const tracks = state.scene.tracks(
    shown.first,
    shown.first + count,
    Math.ceil(width),
    state.hidden,
  );
  fill(byId("timeline-labels"), ...tracks.map(({ label }) => h("span", {}, label)));
  const surface = new Surface(canvas, size, devicePixelRatio, state.palette);
  const height = (size.height + TRACK_SPACING) / tracks.length - TRACK_SPACING;
  for (const [index, track] of tracks.entries()) {
    drawTrack(surface, track, { x: 0, y: index * (height + TRACK_SPACING), width, height });
  }
}

function drawTrack(surface: Surface, { bars, color }: Track, { y, width, height }: Box): void {
  const { palette } = surface;
  surface.box({ x: 0, y, width, height }, { fill: palette.sunken });
  const pitch = width / bars.length;
  const spacing = pitch >= 6 ? 1 : 0;
  const trace = (path: CanvasPath): void => {
    for (const [index, bar] of bars.entries()) {
      if (!bar) continue;
      const length = Math.max(2, (bar[1] - bar[0]) * height);
      const top = Math.min(bar[0] * height, height - length);
      path.rect(index * pitch + spacing, y + top, pitch - 2 * spacing, length);
    }
  };
  surface.shape(trace, { fill: palette[color], alpha: 0.8 });
}
