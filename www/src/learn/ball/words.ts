import type { BallEvent, Cell } from "../../engine/wasm.js";
import { translated } from "../../page/app/language.js";
import { cellName } from "../../page/problems/cell.js";
import { counted, digits } from "../../wording.js";

const en = {
  target: "The target",
  start: "The start cell",
  rangeEnd: "The range's right end",
  direction: "Direction",
  left: "← left",
  right: "→ right",
  distance: "Distance",

  undone: {
    slid: () => "The one cell *slides* against the query.",
    stretched: (lines) => `Balls pile up at the wall, so the range *stretches by ${lines}*.`,
    cut: (lines) =>
      `No ball comes from beyond the wall, so *${counted(lines, "cell is", "cells are")} cut off*.`,
    vanished: () => "No ball stops there, so the range *vanishes*.",
    unchanged: () => "Every ball stops in the range, so it *stays as it is*.",
  } as Record<BallEvent, (lines: number) => string>,
  winners: (low: number, high: number): string =>
    low === high
      ? `Only *ball ${low}* ends on the target.`
      : `*Balls ${low} to ${high}* end on the target, and none between them is missing.`,
  noWinners: "*No ball* ends on the target.",
  startsAt: (cell: Cell) => `The ball starts at ${cellName(cell)}.`,
  stopsAt: (cell: Cell) => `The ball is now at ${cellName(cell)}.`,
  onlyMoves: (isVertical: boolean): string =>
    isVertical ? "This query changes only *the rows*." : "This query changes only *the columns*.",
  area: (rows: number, columns: number) =>
    `${counted(rows, "row")} × ${counted(columns, "column")} = *${counted(rows * columns, "cell")}*.`,

  side: "Side of the grid",
  queries: "Queries",
  everyBall: "Rolling every ball",
  oncePerQuery: "Once for each query",
  moves: (count: bigint) => counted(count, "move"),
  limit: "10 s limit",
  units: ["seconds", "minutes", "hours", "days", "years"],
  amount: (count: string, unit: string) => `${count} ${unit}`,
  instant: "under a second",
  cost: (cells: bigint, queries: number, time: string) =>
    `${digits(cells)} cells × ${counted(queries, "query", "queries")} takes *${time}*, at 10⁸ moves a second.`,

  emptyTraps: {
    "empty-test-last": "Test after the loop",
    "empty-test-first": "Test before each query",
    "clamped-back": "Pull it back onto the grid",
  },
  product: (exact: string, int: string, double: string) =>
    `The answer is ~${exact}~. A 32-bit int gives ${int}, and a JavaScript number gives ${double}.`,
};

const ko: typeof en = {
  target: "목표",
  start: "시작점",
  rangeEnd: "범위의 오른쪽 끝",
  direction: "방향",
  left: "← 왼쪽",
  right: "→ 오른쪽",
  distance: "거리",

  undone: {
    slid: () => "한 칸짜리 범위가 쿼리와 반대쪽으로 *밀립니다*.",
    stretched: (lines) => `공이 벽에 쌓이므로 범위가 *${lines}칸 늘어납니다*.`,
    cut: (lines) => `벽 너머에서 오는 공은 없으므로 범위가 *${lines}칸 잘립니다*.`,
    vanished: () => "그곳에 멈추는 공이 없으므로 범위가 *사라집니다*.",
    unchanged: () => "모든 공이 범위 안에 멈추므로 범위는 *그대로*입니다.",
  },
  winners: (low, high) =>
    low === high
      ? `*${low}번 공*만 목표에 도착합니다.`
      : `*${low}번부터 ${high}번까지* 빠짐없이 목표에 도착합니다.`,
  noWinners: "목표에 도착하는 공이 *없습니다*.",
  startsAt: (cell) => `공은 ${cellName(cell)}에서 출발합니다.`,
  stopsAt: (cell) => `공은 이제 ${cellName(cell)}에 있습니다.`,
  onlyMoves: (isVertical) => `이 쿼리는 *${isVertical ? "행" : "열"} 범위만* 바꿉니다.`,
  area: (rows, columns) => `세로 ${rows}칸 × 가로 ${columns}칸 = *${rows * columns}칸*입니다.`,

  side: "격자의 한 변",
  queries: "쿼리 개수",
  everyBall: "모든 공을 굴리면",
  oncePerQuery: "쿼리마다 한 번씩만 계산하면",
  moves: (count) => `${digits(count)}번`,
  limit: "제한 10초",
  units: ["초", "분", "시간", "일", "년"],
  amount: (count, unit) => `약 ${count}${unit}`,
  instant: "1초 미만",
  cost: (cells, queries, time) =>
    `${digits(cells)}칸 × 쿼리 ${digits(queries)}개입니다. 1초에 1억 번 옮긴다고 치면 걸리는 시간은 *${time}*입니다.`,

  emptyTraps: {
    "empty-test-last": "반복문이 끝난 뒤에만 검사",
    "empty-test-first": "되돌리기 전에만 검사",
    "clamped-back": "격자 안으로 도로 당기기",
  },
  product: (exact, int, double) =>
    `정답은 ~${exact}~입니다. 32비트 int로 곱하면 ${int}, JavaScript의 number로 곱하면 ${double}입니다.`,
};

export const words = translated(en, ko);
