// The ball's view: what its keys mean, and the controls that set them.

import type { Cell, Range } from "../../../engine/wasm.js";
import type { Control, View } from "../../app/contract.js";
import { heightOf, holds, widthOf } from "../../drawing/axis.js";
import { readCell, writeCell } from "../cell.js";
import { followControl } from "../follow.js";
import { words } from "./words.js";

/** Past this many rows or columns, cells are too small to see on a phone. */
const LARGEST_UNFOLDED_SIDE = 30;
/** Up to this many, folding would hide nothing, and is not offered. */
const LARGEST_PLAIN_SIDE = 14;

interface Options {
  isForward: boolean;
  /** Undefined on a grid that is too small to fold. */
  isFolded: boolean | undefined;
  follows: boolean;
  /** Whether the viewer is asked to predict the range. */
  asks: boolean;
  /** The start of the one ball that is followed forward. */
  start: Cell | undefined;
}

export function readOptions(view: View, whole: Range): Options {
  const side = Math.max(heightOf(whole), widthOf(whole));
  const wantsFolded = view.axes ? view.axes === "folded" : side > LARGEST_UNFOLDED_SIDE;
  const isFolded = side > LARGEST_PLAIN_SIDE ? wantsFolded : undefined;
  const start = readCell(view.ball);
  return {
    isForward: view.run === "forward",
    isFolded,
    follows: isFolded === false && view.follow === "1",
    asks: view.ask !== undefined && view.run !== "forward",
    start: start && holds(whole, start) ? start : undefined,
  };
}

export function controls(
  { isForward, isFolded, follows, asks, start }: Options,
  whole: Range,
): Control[] {
  const text = words();
  const direction: Control = {
    kind: "choice",
    home: "stage",
    label: text.direction,
    options: [
      { label: text.backward, chosen: !isForward, view: { run: undefined } },
      { label: text.forward, chosen: isForward, view: { run: "forward" } },
    ],
  };
  const axes: Control = {
    kind: "choice",
    home: "stage",
    label: text.axes,
    options: [
      { label: text.folded, chosen: isFolded === true, view: { axes: "folded" } },
      { label: text.trueScale, chosen: !isFolded, view: { axes: "true" } },
    ],
  };
  const ball: Control = {
    kind: "field",
    home: "list",
    label: text.startCell,
    hint: text.cellHint,
    value: isForward && start ? `${start.r}, ${start.c}` : "",
    read(typed) {
      if (typed.trim() === "") return { ball: undefined };
      const cell = readCell(typed);
      if (cell && holds(whole, cell)) return { run: "forward", ball: writeCell(cell) };
      return { problem: text.badCell({ r: whole.bottom, c: whole.right }) };
    },
  };
  const layouts = isFolded === undefined ? [] : isFolded ? [axes] : [axes, followControl(follows)];
  return asks ? layouts : [direction, ...layouts, ball];
}
