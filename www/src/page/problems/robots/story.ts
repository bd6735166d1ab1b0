// A tick in words and figures.

import type { Meeting, RobotsSurvey } from "../../../engine/wasm.js";
import { digits } from "../../../wording.js";
import type { Fact } from "../../app/contract.js";
import type { RichText } from "../../lib/rich-text.js";
import { cellName } from "../cell.js";
import type { Floor } from "./floor.js";
import type { Options } from "./options.js";
import { words } from "./words.js";

const MOST_TOLD_CELLS = 2;
const MOST_LISTED = 6;

export function sentence(floor: Floor, tick: number, hidden: boolean): RichText {
  const text = words();
  const { robots, collisions, total } = floor.frame(tick);
  const { swaps, passings, arrived } = floor.events(tick);
  const told = collisions.slice(0, MOST_TOLD_CELLS);
  const risks = [
    text.sharing(told, collisions.length - told.length),
    text.counting(
      collisions.length,
      total,
      collisions.some((risk) => risk.robots.length > 2),
    ),
  ];
  const notes = [
    swaps[0] && text.swap(swaps[0]),
    passings[0] && text.passing(passings[0]),
    tick === floor.lastTick
      ? text.finished(hidden ? undefined : total)
      : arrived.length > 0 && text.arriving(arrived),
  ];
  const main = collisions.length > 0 ? risks : [text.apart(robots.length, tick === 0, total)];
  return [text.atTick(tick), ...main, ...notes].filter(Boolean).join(" ");
}

export function codeMarks(floor: Floor, tick: number): string[] {
  const { vertical, horizontal, arrived } = floor.events(tick);
  const happened = {
    start: tick === 0,
    count: true,
    risk: floor.frame(tick).collisions.length > 0,
    row: vertical > 0,
    column: horizontal > 0,
    leave: arrived.length > 0,
    end: tick === floor.lastTick,
  };
  return Object.entries(happened).flatMap(([mark, isSo]) => (isSo ? [mark] : []));
}

interface Focus {
  floor: Floor;
  options: Options;
  survey: RobotsSurvey;
  meetings: Meeting[];
}

export function facts(focus: Focus, tick: number, hidden: boolean): Fact[] {
  const { floor, options, survey } = focus;
  const { total, robots } = floor.frame(tick);
  const all: Fact[] = [
    [words().risksSoFar, digits(total)],
    [words().onFloor, digits(robots.length)],
  ];
  if (options.robot) return [...all, ...robotFacts(focus, options.robot, tick, hidden)];
  if (!options.cell) return all;
  const soFar = digits(survey.risksBefore(tick + 1));
  const inAll = hidden ? "?" : digits(survey.risksBefore(floor.lastTick + 1));
  return [...all, [words().risksInCell(options.cell), `${soFar} / ${inAll}`]];
}

function robotFacts(
  { floor, meetings }: Focus,
  robot: number,
  tick: number,
  hidden: boolean,
): Fact[] {
  const text = words();
  const stops = floor.stops(robot);
  const end = floor.end(robot);
  const names = (some: typeof stops): string[] => some.map(({ point }) => `P${point}`);
  const behind = names(stops.filter((stop) => stop.tick <= tick));
  const ahead = names(stops.slice(behind.length));
  const met = meetings
    .filter(({ first }) => !hidden || first <= tick)
    .sort((a, b) => a.first - b.first);
  const partners = met.map((it) => text.partner(it.robot, hidden ? 1 : it.ticks));
  const ifKnown = (value: string): string => (hidden && tick < end.tick ? "?" : value);
  return [
    [text.robot(robot), tick > end.tick ? text.gone : cellName(floor.whereabouts(robot, tick))],
    [text.behind, behind.length > 4 ? ["…", ...behind.slice(-3)].join(" → ") : behind.join(" → ")],
    [
      text.ahead,
      ifKnown((ahead.length > 4 ? [...ahead.slice(0, 3), "…"] : ahead).join(" → ") || text.none),
    ],
    [
      text.meets,
      text.andMore(partners.slice(0, MOST_LISTED).join(", "), partners.length - MOST_LISTED) ||
        text.none,
    ],
    [text.leaves, ifKnown(text.afterTick(end.tick))],
  ];
}
