// A step as a picture to keep: the stage, drawn by the stage's own code, above its sentence.

import { state } from "../../app/state.js";
import { Surface, type TextStyle } from "../../drawing/surface.js";
import { type RichText, runsOf } from "../../lib/rich-text.js";
import { drawScene } from "../stage/stage.js";

const STAGE = { width: 720, height: 440 };
const MARGIN = 16;
const LINE_HEIGHT = 23;
const SENTENCE_LINES = 4;

export const PICTURE = {
  width: STAGE.width + 2 * MARGIN,
  height: STAGE.height + SENTENCE_LINES * LINE_HEIGHT + 2 * MARGIN,
};

/** Draws the current scene at any position, at `scale` pixels to a CSS pixel. */
export function makePainter(scale: number): (position: number) => CanvasRenderingContext2D {
  const { scene, camera, hidden, palette } = state;
  const [picture, stage] = [document.createElement("canvas"), document.createElement("canvas")];
  picture.getContext("2d", { willReadFrequently: true });
  return (position) => {
    drawScene(new Surface(stage, STAGE, scale, palette), scene, { position, camera, hidden });
    const surface = new Surface(picture, PICTURE, scale, palette);
    surface.context.drawImage(stage, MARGIN, MARGIN / 2, STAGE.width, STAGE.height);
    writeSentence(surface, scene.sentence(Math.ceil(position), hidden));
    return surface.context;
  };
}

export function exportPng(): Promise<Blob> {
  return pngOf(makePainter(2)(state.step).canvas);
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG"))));
  });
}

function writeSentence(surface: Surface, sentence: RichText): void {
  const { palette } = surface;
  let [x, y] = [MARGIN, STAGE.height + MARGIN + LINE_HEIGHT / 2];
  for (const { text, tone } of runsOf(sentence)) {
    const color = { danger: palette.danger, good: palette.accent, strong: palette.text }[
      tone ?? "strong"
    ];
    const style: TextStyle = { color, bold: tone !== undefined, size: 15 };
    for (const word of text.split(/(?<= )/)) {
      const width = surface.textWidth(word, style);
      if (x + width > PICTURE.width - MARGIN) [x, y] = [MARGIN, y + LINE_HEIGHT];
      surface.text(word, { x: x + width / 2, y }, style);
      x += width;
    }
  }
}
