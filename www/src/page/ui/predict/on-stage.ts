// Predicting in Explore. Importing this file starts it.

import type { Tool } from "../../app/input-editor.js";
import { show } from "../../app/session.js";
import { state, update, watch } from "../../app/state.js";
import { byId } from "../../lib/dom.js";
import { seek } from "../player/player.js";
import { canvas, redraw, shownGrid } from "../stage/stage.js";
import { Prediction } from "./panel.js";

const isOn = (): boolean => state.scene.view.ask !== undefined && state.tab === "input";

const prediction = new Prediction({
  canvas,
  grid: shownGrid,
  scene: () => (isOn() ? state.scene : undefined),
  step: () => state.step,
  seek,
  redraw(asking) {
    update({ asking });
    redraw();
  },
  async practice() {
    const input = await state.problem.practice(Math.floor(Math.random() * 100_000));
    await show({ source: { input }, view: state.scene.asking, hidden: true });
  },
});

const tool: Tool = {
  isDragging: prediction.isDragging,
  tap() {},
  decorate: (surface, grid) => prediction.decorate(surface, grid),
};

byId("say").after(prediction.element);
watch(["scene", "tab", "language"], () => {
  prediction.element.hidden = !isOn();
  if (isOn() || state.tool === tool) update({ tool: isOn() ? tool : undefined });
  void prediction.ask();
});
watch(["step"], () => isOn() && prediction.follow());
