// The pointer on the stage: wheel, drag and pinch move the camera, and a click picks a cell.

import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { changeView } from "../../app/session.js";
import { state, watch } from "../../app/state.js";
import { cellAt, holds, wholeOf } from "../../drawing/axis.js";
import { contains, type Point } from "../../drawing/camera.js";
import { clamp } from "../../lib/math.js";
import { activeCamera, canvas, moveCamera, setCamera, shownGrid, zoomPace } from "./stage.js";
import { wheelZooms } from "./wheel.js";

type SourceEvent = MouseEvent | TouchEvent;

/** Where on the stage an event is: the middle of its fingers, if it has any. */
export function pointOf(event: SourceEvent): Point {
  const sources = "touches" in event && event.touches.length > 0 ? [...event.touches] : [event];
  const points = sources.map((source) => pointer(source, canvas));
  const mean = (axis: 0 | 1): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean(0), y: mean(1) };
}

export function mountGestures(): void {
  // d3 only recognises the gestures. Its transform is read as a change since the last event, and
  // reset after each gesture, so that its numbers never grow with the grid's.
  let last = zoomIdentity;
  // A drag can start before d3 has seen that the wheel stopped.
  let active = 0;
  const gestures = zoom<HTMLCanvasElement, unknown>()
    .clickDistance(4)
    .touchable(true)
    .filter(movesCamera)
    .wheelDelta(wheelDelta)
    .on("start", () => active++)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      const to = pointOf(sourceEvent);
      const [x, y] = last.apply(transform.invert([to.x, to.y]));
      const pace = sourceEvent instanceof WheelEvent ? zoomPace() : 1;
      moveCamera({ x, y }, to, (transform.k / last.k) ** pace);
      last = transform;
    })
    .on("end", () => {
      if (--active > 0) return;
      last = zoomIdentity;
      select(canvas).property("__zoom", zoomIdentity);
    });
  select(canvas).call(gestures).on("dblclick.zoom", null);
  canvas.addEventListener("click", click);
  watch(["camera", "scene", "tool"], () => {
    canvas.style.touchAction = isZoomed() || state.tool ? "none" : "pan-y";
  });
}

/** d3 takes Ctrl for a pinch, whose steps are tiny, and would leap at each notch of a real wheel. */
function wheelDelta({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const delta = -deltaY * (deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.002 : 0.05);
  return ctrlKey ? clamp(delta * 10, -0.25, 0.25) : delta;
}

function isZoomed(): boolean {
  return activeCamera().zoom > 1;
}

function movesCamera(event: SourceEvent): boolean {
  if (event instanceof WheelEvent) return wheelZooms(event);
  if (state.tool?.isDragging()) return false;
  // One finger scrolls the page, until there is something to pan to.
  if ("touches" in event) return event.touches.length > 1 || isZoomed();
  return event.button === 0;
}

function click(event: MouseEvent): void {
  const grid = shownGrid();
  if (!grid) return;
  const point = pointOf(event);
  const { minimap } = grid;
  if (minimap && contains(minimap, point)) {
    const x = (point.x - minimap.x) / minimap.width;
    setCamera({ zoom: activeCamera().zoom, x, y: (point.y - minimap.y) / minimap.height });
  } else if (state.tool) {
    state.tool.tap(cellAt(grid, point));
  } else if (contains(grid.area, point) && holds(wholeOf(grid), cellAt(grid, point))) {
    const context = { step: state.step, grid, adding: event.shiftKey };
    void changeView(state.scene.pick(cellAt(grid, point), context));
  }
}
