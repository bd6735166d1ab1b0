import type { Cell, Collision, Passing, Range, Swap } from "../../../engine/wasm.js";
import { counted, digits } from "../../../wording.js";
import { translated } from "../../app/language.js";
import { cellName } from "../cell.js";

const MOST_NAMED = 4;

/** With the chosen robot first, so that a list that is cut short still names it. */
function ledBy(chosen: number | undefined, ids: number[]): number[] {
  return chosen && ids.indexOf(chosen) >= MOST_NAMED ? [...new Set([chosen, ...ids])] : ids;
}

function shortList(ids: number[], chosen: number | undefined): string {
  return ledBy(chosen, ids).slice(0, MOST_NAMED).join(", ") + (ids.length > MOST_NAMED ? " …" : "");
}

/** "robot 1", "robots 1, 2 and 3", or "robots 1, 2, 3, 4 and 5 more". */
function named(ids: number[]): string {
  if (ids.length === 1) return `robot ${ids[0]}`;
  const isLong = ids.length > MOST_NAMED + 1;
  const first = ids.slice(0, isLong ? MOST_NAMED : -1);
  return `robots ${first.join(", ")} and ${isLong ? `${ids.length - MOST_NAMED} more` : ids.at(-1)}`;
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const en = {
  tab: "Robots",
  title: "Collision risks",
  headline: "How often do two or more robots share a cell?",
  statement:
    "Robots visit their points in order, one cell a tick, row before column, and leave after the last. Each tick and cell with two or more is one risk.",
  idea: "Move every robot that is still on the floor by one cell, and count the robots in each cell. Add one when a cell's count reaches exactly 2, so that three robots are still one risk. Tick 0 counts too.",
  answer: "Answer: collision risks",
  examples: {
    three: "Three in a cell",
    swapping: "Swapping is no risk",
    finished: "A finished robot is gone",
    full: "A full floor: 100 robots",
  },
  summary: (points: number, robots: number) =>
    `${counted(points, "point")}, ${counted(robots, "robot")}`,
  overTicks: (last: number) => `in ticks 0 to ${digits(last)}`,

  layer: "Layer",
  routes: "Routes",
  heatmap: "Heatmap",
  hottest: "Worst cell",
  hottestHas: (risks: number) => `most: ${digits(risks)}`,
  asked: "What to predict",
  askRobot: "A robot's cell",
  askRisk: "The next risk",
  caption: (tick: number) => `Tick ${digits(tick)}`,
  robotField: "Robot",
  cellField: "Cell",
  all: "all",
  cellHint: "r, c",
  badRobot: (count: number) => `Type robot numbers from 1 to ${digits(count)}, like 1 or 1, 2.`,
  badCell: ({ top, left, bottom, right }: Range) =>
    `Type a row and a column from (${top}, ${left}) to (${bottom}, ${right}), like 1, 2.`,
  tick: "tick",
  previousRisk: "◂ Previous risk",
  nextRisk: "Next risk ▸",
  risksTrack: "risks",

  risks: "Risks",
  risksOfRobot: (robot: number) => `Risks of robot ${robot}`,
  risksInCell: (cell: Cell) => `Risks at ${cellName(cell)}`,
  noRisks: "No risks.",
  noRisksYet: "No risks so far.",
  riskRow: (tick: string, cell: Cell) => `tick ${tick} · ${cellName(cell)}`,
  robotList: (ids: number[], chosen?: number) =>
    `${ids.length > 1 ? "robots" : "robot"} ${shortList(ids, chosen)}`,
  risksSoFar: "risks so far",
  onFloor: "robots on the floor",
  robot: (robot: number) => `robot ${robot}`,
  gone: "gone",
  none: "none",
  behind: "behind it",
  ahead: "ahead",
  meets: "meets robots",
  partner: (robot: number, ticks: number) =>
    ticks > 1 ? `${robot} (${digits(ticks)} times)` : `${robot}`,
  leaves: "leaves",
  afterTick: (tick: number) => `after tick ${digits(tick)}`,
  andMore: (list: string, more: number) => (more > 0 ? `${list} and ${more} more` : list),

  legend: {
    risk: "risk",
    behind: "behind",
    ahead: "ahead",
    noRisk: "no risk",
    heat: "Risks in the whole run:",
    hiddenHeat: "The heatmap is hidden with the answer.",
  },
  swapTag: "swap: no risk",
  goneTag: (robot: number) => `${robot} has left: no risk`,

  atTick: (tick: number) => `*Tick ${digits(tick)}*:`,
  apart(robots: number, isStart: boolean, total: number): string {
    if (robots === 1)
      return `one robot is alone on the floor, so the count stays at ${digits(total)}.`;
    const what = isStart ? "stand on their first points" : "move one cell";
    return `${digits(robots)} robots ${what}, and no two share a cell, so the count ${isStart ? "starts" : "stays"} at ${digits(total)}.`;
  },
  sharing: (told: Collision[], more: number, chosen: number | undefined) =>
    `${told.map((risk) => `${named(ledBy(chosen, risk.robots))} share ^${cellName(risk)}^`).join("; ")}${more > 0 ? `; and ${counted(more, "more cell is", "more cells are")} shared` : ""}.`,
  counting: (cells: number, total: number, isCrowded: boolean) =>
    `${isCrowded ? "A cell is one risk however many it holds" : `That is ${counted(cells, "risk")}`}, so the count goes from ${digits(total - cells)} to *${digits(total)}*.`,
  swap: ({ robots }: Swap) =>
    `${capital(named(robots))} swap cells without ever sharing one: ~no risk~.`,
  passing: ({ robot, gone, cell }: Passing) =>
    `Robot ${robot} is at ${cellName(cell)}, where robot ${gone} finished and left: ~no risk~.`,
  arriving: (ids: number[]) =>
    `${capital(named(ids))} ${ids.length > 1 ? "finish" : "finishes"}, and will be gone next tick.`,
  finished: (answer: number | undefined) =>
    `All robots have finished${answer === undefined ? "" : `: the answer is *${digits(answer)}*`}.`,
};

/** "1, 2번 로봇" or "1, 2, 3, 4번 등 로봇 9대", with the subject's particle. */
function subject(ids: number[]): string {
  if (ids.length <= MOST_NAMED + 1) return `${ids.join(", ")}번 로봇이`;
  return `${ids.slice(0, MOST_NAMED).join(", ")}번 등 로봇 ${ids.length}대가`;
}

const ko: typeof en = {
  tab: "충돌 위험",
  title: "충돌위험 찾기",
  headline: "로봇이 한 칸에 2대 이상 모이는 일은 몇 번일까요?",
  statement:
    "로봇은 경로의 포인트를 차례로 방문합니다. 1초에 한 칸씩 r 좌표부터 맞추고, 마지막 포인트에 도착하면 떠납니다.",
  idea: "남아 있는 로봇을 모두 한 칸씩 옮기고 칸마다 로봇 수를 셉니다. 그 수가 정확히 2가 되는 순간에만 1을 더하면 3대가 모여도 한 번만 세게 됩니다. 0초도 빠뜨리면 안 됩니다.",
  answer: "정답: 충돌 위험 횟수",
  examples: {
    three: "한 칸에 세 대",
    swapping: "자리를 맞바꾸는 로봇",
    finished: "도착하면 떠나는 로봇",
    full: "최대 크기: 로봇 100대",
  },
  summary: (points, robots) => `포인트 ${digits(points)}개, 로봇 ${digits(robots)}대`,
  overTicks: (last) => `0초부터 ${digits(last)}초까지`,

  layer: "표시",
  routes: "경로",
  heatmap: "히트맵",
  hottest: "가장 위험한 칸",
  hottestHas: (risks) => `최다 ${digits(risks)}회`,
  asked: "맞혀 볼 것",
  askRobot: "로봇의 위치",
  askRisk: "다음 충돌 위험",
  caption: (tick) => `${digits(tick)}초`,
  robotField: "로봇",
  cellField: "칸",
  all: "전체",
  cellHint: "r, c",
  badRobot: (count) => `1부터 ${digits(count)}까지의 로봇 번호를 1 또는 1, 2처럼 적어 주세요.`,
  badCell: ({ top, left, bottom, right }) =>
    `(${top}, ${left})부터 (${bottom}, ${right}) 사이의 좌표를 1, 2처럼 적어 주세요.`,
  tick: "시각(초)",
  previousRisk: "◂ 이전 위험",
  nextRisk: "다음 위험 ▸",
  risksTrack: "위험",

  risks: "충돌 위험",
  risksOfRobot: (robot) => `${robot}번 로봇의 충돌 위험`,
  risksInCell: (cell) => `${cellName(cell)} 칸의 충돌 위험`,
  noRisks: "충돌 위험이 없습니다.",
  noRisksYet: "지금까지는 충돌 위험이 없습니다.",
  riskRow: (tick, cell) => `${tick}초 · ${cellName(cell)}`,
  robotList: (ids, chosen) => `로봇 ${shortList(ids, chosen)}`,
  risksSoFar: "지금까지의 충돌 위험",
  onFloor: "남아 있는 로봇",
  robot: (robot) => `${robot}번 로봇`,
  gone: "떠남",
  none: "없음",
  behind: "지나온 포인트",
  ahead: "남은 포인트",
  meets: "만나는 로봇",
  partner: (robot, ticks) => (ticks > 1 ? `${robot}번(${digits(ticks)}회)` : `${robot}번`),
  leaves: "떠나는 시각",
  afterTick: (tick) => `${digits(tick)}초에 도착한 직후`,
  andMore: (list, more) => (more > 0 ? `${list} 외 ${more}대` : list),

  legend: {
    risk: "충돌 위험",
    behind: "지나온 길",
    ahead: "남은 길",
    noRisk: "위험 아님",
    heat: "전체 충돌 위험:",
    hiddenHeat: "정답과 함께 히트맵도 가렸습니다.",
  },
  swapTag: "자리 바꿈: 위험 아님",
  goneTag: (robot) => `${robot}번은 떠남: 위험 아님`,

  atTick: (tick) => `*${digits(tick)}초*:`,
  apart(robots, isStart, total) {
    if (robots === 1)
      return `남은 로봇이 한 대뿐이므로 충돌 위험은 그대로 ${digits(total)}회입니다.`;
    const what = isStart ? "첫 포인트에 서 있습니다" : "한 칸씩 움직입니다";
    return `로봇 ${digits(robots)}대가 ${what}. 겹치는 칸이 없어 충돌 위험은 ${isStart ? "" : "그대로 "}${digits(total)}회입니다.`;
  },
  sharing: (told, more, chosen) =>
    `${told.map((risk) => `${subject(ledBy(chosen, risk.robots))} ^${cellName(risk)}^에서`).join(", ")} 만납니다.${more > 0 ? ` 이런 칸이 ${digits(more)}곳 더 있습니다.` : ""}`,
  counting: (cells, total, isCrowded) =>
    `${isCrowded ? "몇 대가 모여도 한 칸은 한 번만 세므로" : `겹친 칸이 ${cells === 1 ? "한 " : digits(cells)}곳이므로`} 충돌 위험이 ${digits(total - cells)}회에서 *${digits(total)}회*로 늘어납니다.`,
  swap: ({ robots }) =>
    `${subject(robots)} 자리를 맞바꾸지만 같은 칸에 있지는 않으므로 ~위험이 아닙니다~.`,
  passing: ({ robot, gone, cell }) =>
    `${robot}번 로봇이 ${cellName(cell)}에 오지만 여기서 운송을 마친 ${gone}번 로봇은 이미 떠났으므로 ~위험이 아닙니다~.`,
  arriving: (ids) => `${subject(ids)} 마지막 포인트에 도착해 1초 뒤 사라집니다.`,
  finished: (answer) =>
    `모든 로봇이 운송을 마쳤습니다.${answer === undefined ? "" : ` 정답은 *${digits(answer)}*입니다.`}`,
};

export const words = translated(en, ko);
