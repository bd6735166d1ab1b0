// The lines of the listings that a step runs, each with its values written out.

import type { BackwardFrame, Cell, Direction, Query, Range, Undone } from "../../../engine/wasm.js";
import { heightOf, widthOf } from "../../drawing/axis.js";
import { EDGE, isVertical, OPPOSITE, SIGN } from "./geometry.js";

type Lit = Record<string, string>;

/** As in `max(8 − 5, 0)`: a move toward `side` that its wall stops. */
function stoppedMove(from: number, side: Direction, distance: number, whole: Range): string {
  const wall = whole[EDGE[side]];
  return SIGN[side] < 0
    ? `max(${from} − ${distance}, ${wall})`
    : `min(${from} + ${distance}, ${wall})`;
}

export function backwardLines(
  { range, undone, count }: BackwardFrame,
  isLast: boolean,
  whole: Range,
): Lit {
  const lit = undone
    ? undoingLines(undone, range, whole)
    : {
        "start-rows": `top = bottom = ${range?.top}`,
        "start-columns": `left = right = ${range?.left}`,
      };
  if (!isLast || !range) return lit;
  return { ...lit, rows: "", area: `${heightOf(range)} × ${widthOf(range)} = ${count}` };
}

function undoingLines({ query, before }: Undone, after: Range | undefined, whole: Range): Lit {
  const { direction, distance } = query;
  const back = OPPOSITE[direction];
  const [near, far] = [EDGE[direction], EDGE[back]];
  // A range that has vanished has no edges: the near one went past the wall, where the far one stopped.
  const [nearAfter, farAfter] = after
    ? [after[near], after[far]]
    : [before[near] + SIGN[back] * distance, whole[far]];
  const shift = `${before[near]} ${SIGN[back] < 0 ? "−" : "+"} ${distance} = `;
  const [low, high] = SIGN[direction] < 0 ? [nearAfter, farAfter] : [farAfter, nearAfter];
  return {
    [direction]: "",
    [`${direction}-near`]: `${near} = ${before[near] === whole[near] ? "" : shift}${nearAfter}`,
    [`${direction}-far`]: `${far} = ${stoppedMove(before[far], back, distance, whole)} = ${farAfter}`,
    ...(!after && { empty: `${low} > ${high}`, zero: "" }),
  };
}

/** The values are those of the chosen ball, if there is one. */
export function forwardLines(
  query: Query | undefined,
  ball: [from: Cell, to: Cell] | undefined,
  whole: Range,
): Lit {
  if (!query) return { start: ball ? `r = ${ball[1].r}, c = ${ball[1].c}` : "" };
  const { direction, distance } = query;
  const axis = isVertical(direction) ? "r" : "c";
  const move = ball && stoppedMove(ball[0][axis], direction, distance, whole);
  return { [direction]: ball ? `${axis} = ${move} = ${ball[1][axis]}` : "" };
}
