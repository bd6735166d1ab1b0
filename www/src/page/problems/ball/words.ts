import type { Cell, Direction, Query, Range, Undone } from "../../../engine/wasm.js";
import { counted, digits } from "../../../wording.js";
import { translated } from "../../app/language.js";
import { columnsOf, heightOf, rowsOf, type Span, widthOf } from "../../drawing/axis.js";
import { verbatim } from "../../lib/rich-text.js";
import { cellName } from "../cell.js";
import { isVertical, moveName, OPPOSITE } from "./geometry.js";

const WALL: Record<Direction, string> = { left: "left", right: "right", up: "top", down: "bottom" };
const move = ({ direction, distance }: Query): string => `*${direction} ${digits(distance)}*`;
const lines = ({ query, lines }: Undone): string =>
  counted(lines, isVertical(query.direction) ? "row" : "column");
const back = ({ query }: Undone): Direction => OPPOSITE[query.direction];
const area = (range: Range): bigint => BigInt(heightOf(range)) * BigInt(widthOf(range));

/** `bounds` has both even where they are equal, because a lone number in a table reads as a count. */
function spanWords(dash: string): Record<"bounds" | "span", (span: Span) => string> {
  const bounds = ({ low, high }: Span): string => digits(low) + dash + digits(high);
  return { bounds, span: (span) => (span.low === span.high ? digits(span.low) : bounds(span)) };
}

const [SPANS, KOREAN_SPANS] = [spanWords(" – "), spanWords("~")];

const en = {
  tab: "Ball",
  title: "Ball simulation",
  headline: "From how many cells does the ball end on the target?",
  statement:
    "On an n × m grid, each query [command, dx] rolls it dx cells (0 left, 1 right, 2 up, 3 down), and a wall stops it. The target is row x, column y.",
  idea: "Rolling every ball is too slow, so start at the target and undo the queries, last first. The cells that still lead to the target always form a rectangle, and its final area is the answer.",
  answer: "Answer: start cells",
  examples: {
    tour: "Slide, stretch, then shrink",
    stretched: "Stretched by the walls",
    cut: "Cut by a wall, at full size",
    vanishing: "The range vanishes",
    huge: "The largest grid and moves",
    corridor: "A 1 × 10⁹ corridor",
    largest: "200,000 queries",
  },
  summary: (n: number, m: number, target: Cell, queries: number) =>
    `${digits(n)} × ${digits(m)} grid, target ${cellName(target)}, ${counted(queries, "query", "queries")}`,
  rowsByColumns: (range: Range) =>
    `${counted(heightOf(range), "row")} × ${counted(widthOf(range), "column")}`,
  noStart: "No start cell reaches the target",

  direction: "Direction",
  backward: "◀ Backward: find the starts",
  forward: "Forward: roll them ▶",
  axes: "Axes",
  folded: "Folded",
  trueScale: "True scale",
  startCell: "Roll a ball from",
  cellHint: "row, column",
  badCell: (last: Cell) => `Type a row and a column from (0, 0) to ${cellName(last)}, like 0, 0.`,
  undone: "undone",
  rolled: "rolled",
  previousResize: "◂ Size change",
  nextResize: "Size change ▸",
  toVanishing: "Vanishes ▸",

  targetCaption: "The target",
  undoCaption: (number: number, query: Query) =>
    `Undo query ${digits(number)}:  ${moveName(query)}`,
  startCaption: "Before the first query",
  rollCaption: (number: number, query: Query) => `Query ${digits(number)}:  ${moveName(query)}`,
  distance: (cells: number) => counted(cells, "cell"),
  ...SPANS,
  rowTrack: "row range",
  columnTrack: "column range",
  rows: "rows",
  columns: "columns",
  rowUnit: "rows",
  columnUnit: "columns",
  amount: (count: number, unit: string) => `${digits(count)} ${unit}`,
  cells: "cells",
  none: "none",
  ballCells: "cells with a ball",
  yourBall: "your ball",
  queries: "Queries",
  lastFirst: "Queries, undone from the bottom up",
  noQueries: "There are no queries.",
  notReached: "not reached",
  shrinks: "shrinks",
  events: {
    slid: "slid",
    stretched: "stretched",
    cut: "cut",
    vanished: "vanished",
    unchanged: "unchanged",
  },
  legend: {
    target: "target",
    range: "range",
    before: "before",
    winners: "winners",
    allBalls: "all balls",
  },

  move,
  begin: (target: Cell) =>
    `Start with just the target, *${cellName(target)}*. Undoing the queries, last first, shows which cells lead there.`,
  undo: ({ index, query }: Undone) => `Undo query ${digits(index + 1)}, ${move(query)}:`,
  why: {
    slid: (it: Undone) =>
      `the range does not touch the ${WALL[it.query.direction]} wall, so every ball in it came the whole way: it *slides ${back(it)}* and keeps its size.`,
    stretched: (it: Undone) =>
      `the range touches the ${WALL[it.query.direction]} wall, and balls that the wall stopped end there too, so it *stretches ${back(it)} by ${lines(it)}*.`,
    cut: (it: Undone) =>
      `the range slides ${back(it)}, but no ball comes from outside the grid, so the *${WALL[back(it)]} wall cuts off ${lines(it)}*.`,
    vanished: (it: Undone) =>
      `a ball would have to come from beyond the ${WALL[back(it)]} wall, so the range *vanishes*. The other queries no longer matter.`,
    unchanged: ({ query }: Undone): string =>
      query.distance === 0
        ? "nothing moves, so the range *stays as it is*."
        : "the range already reaches from wall to wall that way, so it *stays as it is*.",
  },
  conclusion: (count: bigint) => `The answer is *${digits(count)}*.`,

  ballsEverywhere: (balls: bigint) => `Put a ball on every cell: *${counted(balls, "ball")}*.`,
  willWin: (winners: bigint) =>
    `The *${digits(winners)}* in the blue range will end on the target.`,
  noneWillWin: "None will end on the target; watch where they can still be.",
  roll: (step: number, query: Query) => `Query ${digits(step)}, ${move(query)}:`,
  pileUp: (wall: Direction, areWinners: boolean, from: bigint, to: bigint) =>
    `balls pile up at the ${WALL[wall]} wall, so ${areWinners ? "the winners' range" : "the range of all balls"} *shrinks from ${digits(from)} to ${counted(to, "cell")}*.`,
  keepApart: (areWinners: boolean, count: bigint) =>
    `${areWinners ? "no winners merge, so they" : "no balls merge, so they"} still cover *${counted(count, "cell")}*.`,
  allOnTarget: (winners: bigint) =>
    `~${counted(winners, "ball is", "balls are")} on the target~: that is the answer.`,
  targetOutside: (target: Cell) =>
    `The target ${cellName(target)} *lies outside the range where any ball ends*, so the answer is *0*.`,
  ballAt: (cell: Cell) => `Your ball is at ${cellName(cell)}.`,
  ballHits: (start: Cell) => `Your ball from ${cellName(start)} ~hits the target~.`,
  ballMisses: (start: Cell, end: Cell) =>
    `Your ball from ${cellName(start)} ends at ${cellName(end)} and *misses*.`,
  pileFrom: (pile: Range) =>
    `The *${digits(area(pile))} balls* in its pile began in rows ${SPANS.span(rowsOf(pile))}, columns ${SPANS.span(columnsOf(pile))}.`,
  tryOne: "Click a ball to follow it.",
};

const SIDE: Record<Direction, string> = {
  left: "왼쪽",
  right: "오른쪽",
  up: "위쪽",
  down: "아래쪽",
};
const koreanMove = ({ direction, distance }: Query): string =>
  `*${SIDE[direction]} ${digits(distance)}칸*`;

const ko: typeof en = {
  tab: "공 이동",
  title: "공 이동 시뮬레이션",
  headline: "공이 목표에 도착하는 시작점은 몇 개일까요?",
  statement:
    "n × m 격자에서 쿼리 [command, dx]마다 공이 dx칸 구르고(0 왼쪽, 1 오른쪽, 2 위, 3 아래), 벽을 만나면 멈춥니다. 목표는 x행 y열입니다.",
  idea: "모든 칸에서 굴려 보면 너무 느립니다. 목표 칸에서 출발해 쿼리를 마지막부터 되돌려 보세요. 목표에 도착할 수 있는 칸들은 언제나 직사각형을 이루고, 마지막에 남은 넓이가 정답입니다.",
  answer: "정답: 시작점의 개수",
  examples: {
    tour: "밀리고, 늘어나고, 잘리는 범위",
    stretched: "벽에서 늘어나는 범위",
    cut: "벽에 잘리는 범위 (최대 격자)",
    vanishing: "사라지는 범위",
    huge: "가장 큰 격자, 가장 긴 이동",
    corridor: "1 × 10⁹ 복도",
    largest: "쿼리 200,000개",
  },
  summary: (n, m, target, queries) =>
    `${digits(n)} × ${digits(m)} 격자, 목표 ${cellName(target)}, 쿼리 ${digits(queries)}개`,
  rowsByColumns: (range) => `세로 ${digits(heightOf(range))}칸 × 가로 ${digits(widthOf(range))}칸`,
  noStart: "목표에 도착하는 시작점이 없습니다",

  direction: "진행 방향",
  backward: "◀ 거꾸로: 시작점 찾기",
  forward: "앞으로: 굴려 보기 ▶",
  axes: "축 표시",
  folded: "접어 보기",
  trueScale: "실제 비율",
  startCell: "굴려 볼 시작점",
  cellHint: "행, 열",
  badCell: (last) => `(0, 0)부터 ${cellName(last)} 사이의 행과 열을 0, 0처럼 적어 주세요.`,
  undone: "되돌린 쿼리",
  rolled: "실행한 쿼리",
  previousResize: "◂ 크기 변화",
  nextResize: "크기 변화 ▸",
  toVanishing: "사라짐 ▸",

  targetCaption: "목표에서 시작",
  undoCaption: (number, query) => `${digits(number)}번 쿼리  ${moveName(query)}  되돌리기`,
  startCaption: "굴리기 전",
  rollCaption: (number, query) => `${digits(number)}번 쿼리  ${moveName(query)}`,
  distance: (cells) => `${digits(cells)}칸`,
  ...KOREAN_SPANS,
  rowTrack: "행 범위",
  columnTrack: "열 범위",
  rows: "행",
  columns: "열",
  rowUnit: "칸",
  columnUnit: "칸",
  amount: (count, unit) => digits(count) + unit,
  cells: "칸 수",
  none: "없음",
  ballCells: "공이 있는 칸",
  yourBall: "고른 공",
  queries: "쿼리",
  lastFirst: "쿼리 (맨 아래부터 되돌리기)",
  noQueries: "쿼리가 없습니다.",
  notReached: "볼 필요 없음",
  shrinks: "줄어듦",
  events: {
    slid: "이동",
    stretched: "늘어남",
    cut: "잘림",
    vanished: "사라짐",
    unchanged: "그대로",
  },
  legend: {
    target: "목표",
    range: "범위",
    before: "직전 범위",
    winners: "도착할 공",
    allBalls: "모든 공",
  },

  move: koreanMove,
  begin: (target) =>
    `목표 *${cellName(target)}* 한 칸에서 시작합니다. 쿼리를 마지막부터 되돌리면 어느 칸에서 목표로 올 수 있는지 알 수 있습니다.`,
  undo: ({ index, query }) => `${digits(index + 1)}번 쿼리 ${koreanMove(query)} 되돌리기:`,
  why: {
    slid: (it) =>
      `범위가 ${SIDE[it.query.direction]} 벽에 닿아 있지 않으므로, 크기 그대로 *${SIDE[back(it)]}으로 ${digits(it.query.distance)}칸 이동*합니다.`,
    stretched: (it) =>
      `범위가 ${SIDE[it.query.direction]} 벽에 붙어 있습니다. 벽에 막혀 멈춘 공도 여기로 오므로 *${SIDE[back(it)]}으로 ${digits(it.lines)}칸 늘어납니다*.`,
    cut: (it) =>
      `범위가 ${SIDE[back(it)]}으로 밀리지만 격자 밖에서 오는 공은 없으므로, *${SIDE[back(it)]} 벽에서 ${digits(it.lines)}칸 잘립니다*.`,
    vanished: (it) =>
      `공이 ${SIDE[back(it)]} 벽 너머에서 와야 하므로 범위가 *사라집니다*. 남은 쿼리는 볼 필요가 없습니다.`,
    unchanged: ({ query }) =>
      query.distance === 0
        ? "공이 움직이지 않으므로 범위는 *그대로*입니다."
        : "범위가 이미 양쪽 벽에 닿아 있으므로 *그대로*입니다.",
  },
  conclusion: (count) => `정답은 *${digits(count)}*입니다.`,

  ballsEverywhere: (balls) => `칸마다 공을 하나씩, 모두 *${digits(balls)}개*를 놓습니다.`,
  willWin: (winners) => `파란 범위의 *${digits(winners)}개*가 목표에 도착할 공입니다.`,
  noneWillWin: "목표에 도착하는 공은 없습니다. 공이 있을 수 있는 범위를 지켜보세요.",
  roll: (step, query) => `${digits(step)}번 쿼리 ${koreanMove(query)}:`,
  pileUp: (wall, areWinners, from, to) =>
    `공이 ${SIDE[wall]} 벽에 쌓여 ${areWinners ? "도착할 공" : "모든 공"}의 범위가 *${digits(from)}칸에서 ${digits(to)}칸으로 줄어듭니다*.`,
  keepApart: (areWinners, count) =>
    `${areWinners ? "도착할 공끼리는 새로 겹치지 않으므로 그" : "새로 겹치는 공이 없으므로 공이 있는"} 범위는 *${digits(count)}칸* 그대로입니다.`,
  allOnTarget: (winners) => `~공 ${digits(winners)}개가 목표에 있습니다~. 이 개수가 정답입니다.`,
  targetOutside: (target) =>
    `목표 ${cellName(target)} 칸은 *공이 멈출 수 있는 범위 밖*에 있으므로 정답은 *0*입니다.`,
  ballAt: (cell) => `고른 공은 ${cellName(cell)}에 있습니다.`,
  ballHits: (start) => `${cellName(start)}에서 출발한 공은 ~목표에 도착합니다~.`,
  ballMisses: (start, end) =>
    `${cellName(start)}에서 출발한 공은 ${cellName(end)}에 멈춰 *빗나갑니다*.`,
  pileFrom: (pile) =>
    `이 칸에 모인 *공 ${digits(area(pile))}개*의 시작점은 ${verbatim(`${KOREAN_SPANS.span(rowsOf(pile))}행, ${KOREAN_SPANS.span(columnsOf(pile))}열`)}입니다.`,
  tryOne: "공을 누르면 그 공을 따라갑니다.",
};

export const words = translated(en, ko);
