import type { Cell } from "../../../engine/wasm.js";
import { counted, digits } from "../../../wording.js";
import { translated } from "../../app/language.js";
import { cellName } from "../cell.js";

const en = {
  whereIs: (robot: number, now: Cell, ahead: string, ticks: number) =>
    `*Robot ${robot}* is at ${cellName(now)}, on its way to ${ahead}. Click where it will be *${counted(ticks, "tick")} from now*.`,
  gone: "It has left",
  leg: (axis: string, from: number, to: number) => `${axis} from ${from} to ${to}`,
  toward: (point: number, legs: string) => `${legs} toward P${point}`,
  went: (legs: string[], cell: Cell) =>
    `It takes ${legs.join(", then ")}, and is at *${cellName(cell)}*.`,
  left: (tick: number) =>
    `It reaches its last point at tick ${digits(tick)}, and is *gone* a tick later.`,
  stillThere: "It is on the floor up to and including the tick in which it reaches its last point.",
  otherTick: (tick: number) =>
    `It is in that cell at tick ${digits(tick)}: one cell a tick, with no pause at a point.`,
  rowsFirst: "It changes r until that matches, and only then c.",

  nextRisk: (routes: string) =>
    `Click the cell of the *next risk*. ${routes && `Still to go: ${routes}`}`,
  route: (robot: number, ahead: string) => `*robot ${robot}* → ${ahead}`,
  noMore: "There is no more",
  noneAhead: "*No two robots meet again.*",
  later: (cell: Cell, tick: number) =>
    `Your cell, ${cellName(cell)}, has a risk too, but only at tick ${digits(tick)}.`,
  neverThere: (cell: Cell) => `No robots meet in your cell, ${cellName(cell)}.`,
};

const ko: typeof en = {
  whereIs: (robot, now, ahead, ticks) =>
    `${cellName(now)}에 있는 *${robot}번 로봇*의 남은 경로는 ${ahead}입니다. *${ticks}초 뒤*에 있을 칸을 눌러 보세요.`,
  gone: "이미 떠났다",
  leg: (axis, from, to) => `${axis} ${from} → ${to}`,
  toward: (point, legs) => `P${point} 쪽으로 ${legs}`,
  went: (legs, cell) => `${legs.join(", 이어서 ")} 순서로 움직여 *${cellName(cell)}*에 있습니다.`,
  left: (tick) => `${digits(tick)}초에 마지막 포인트에 도착하고, 그다음 초부터는 *없습니다*.`,
  stillThere: "로봇은 마지막 포인트에 도착하는 그 초까지는 남아 있습니다.",
  otherTick: (tick) =>
    `고른 칸에 있는 때는 ${digits(tick)}초입니다. 1초에 한 칸씩 가고, 포인트에서도 쉬지 않습니다.`,
  rowsFirst: "r 좌표를 다 맞춘 뒤에야 c 좌표를 바꿉니다.",

  nextRisk: (routes) =>
    `*다음 충돌 위험*이 생길 칸을 눌러 보세요. ${routes && `남은 경로: ${routes}`}`,
  route: (robot, ahead) => `*${robot}번* → ${ahead}`,
  noMore: "더는 없다",
  noneAhead: "*이제 로봇끼리 만나는 일은 없습니다.*",
  later: (cell, tick) =>
    `고른 ${cellName(cell)}에서도 만나지만, 더 나중인 ${digits(tick)}초의 일입니다.`,
  neverThere: (cell) => `고른 ${cellName(cell)}에서는 로봇끼리 만나지 않습니다.`,
};

export const questionWords = translated(en, ko);
