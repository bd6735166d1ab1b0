// The main canvas: drawn again whenever something in it changes, and never otherwise.

import type { Scene } from "../../app/contract.js";
import { changeView } from "../../app/session.js";
import { state, update, watch } from "../../app/state.js";
import type { Grid } from "../../drawing/axis.js";
import {
  type Camera,
  type Extent,
  middle,
  moved,
  type Point,
  type Viewport,
  WHOLE_GRID,
} from "../../drawing/camera.js";
import type { Moment } from "../../drawing/layout.js";
import { watchSize } from "../../drawing/size.js";
import { Surface } from "../../drawing/surface.js";
import { byId } from "../../lib/dom.js";

export const canvas = byId<HTMLCanvasElement>("stage");

const SLACK_PIXELS = 8;

let size: Extent = { width: 0, height: 0 };
let lastGrid: Grid | undefined;

/** Draws for the screen and for exports alike. */
export function drawScene(surface: Surface, scene: Scene, moment: Moment): Grid {
  const camera = scene.follow(moment, scene.viewport(surface.size)) ?? moment.camera;
  return scene.draw(surface, { ...moment, camera });
}

export function mountStage(): void {
  watchSize(canvas, (measured) => {
    size = measured;
    redraw();
  });
  watch(["scene", "position", "camera", "hidden", "tool", "language", "palette"], redraw);
  byId("zoom-in").onclick = () => zoomBy(1);
  byId("zoom-out").onclick = () => zoomBy(-1);
  byId("fit").onclick = fit;
}

export function redraw(): void {
  if (size.width === 0 || size.height === 0) return;
  const surface = new Surface(canvas, size, devicePixelRatio, state.palette);
  lastGrid = drawScene(surface, state.scene, state);
  state.tool?.decorate(surface, lastGrid);
}

export function revealStage(): void {
  // On a phone it stays in view by itself, and scrolling to it would only lose the user's place.
  const { top, bottom } = canvas.getBoundingClientRect();
  if (top < -SLACK_PIXELS || bottom > innerHeight)
    canvas.closest("section")?.scrollIntoView({ block: "nearest" });
}

/** Brings into view what the user has just chosen. */
export function showSpotlight(): void {
  const camera = state.scene.spotlight?.({ ...state, position: state.step }, viewport());
  if (camera) update({ camera });
}

/** The grid as it is on the screen. */
export function shownGrid(): Grid | undefined {
  return lastGrid;
}

export function viewport(): Viewport {
  return state.scene.viewport(size);
}

/** The user's camera, or the one that follows something. */
export function activeCamera(): Camera {
  return state.scene.follow(state, viewport()) ?? state.camera;
}

/** Takes the camera over. Following goes on only where the scene can keep the new zoom. */
export function setCamera(camera: Camera): void {
  const isZooming = camera.zoom !== activeCamera().zoom && camera !== WHOLE_GRID;
  update({ camera });
  const followed = state.scene.follow(state, viewport());
  if (followed && !(isZooming && followed.zoom === camera.zoom))
    void changeView({ follow: undefined });
}

export function moveCamera(from: Point, to: Point, factor = 1): void {
  setCamera(moved(viewport(), activeCamera(), from, to, factor));
}

/** How much faster to zoom, so that a cell of a 10^9 grid is a few turns of the wheel away. */
export function zoomPace(): number {
  return Math.max(1, Math.log2(viewport().maxZoom) / 8);
}

export function zoomBy(notches: number): void {
  const center = middle(viewport().area);
  moveCamera(center, center, 1.5 ** (notches * zoomPace()));
}

export function panBy(right: number, down: number): void {
  const { area } = viewport();
  const from = middle(area);
  moveCamera(from, { x: from.x - (right * area.width) / 5, y: from.y - (down * area.height) / 5 });
}

export function fit(): void {
  setCamera(WHOLE_GRID);
}
