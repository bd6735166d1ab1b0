// The robots' view: what its keys mean, and the controls that set them.

import type { Cell, Collision } from "../../../engine/wasm.js";
import type { Control, View } from "../../app/contract.js";
import { holds } from "../../drawing/axis.js";
import { isSameCell, readCell, writeCell } from "../cell.js";
import { followControl } from "../follow.js";
import type { Floor } from "./floor.js";
import { words } from "./words.js";

const MOST_CHOSEN = 8;

export interface Options {
  showsHeat: boolean;
  /** The robots whose routes are shown in full. */
  chosen: number[];
  /** The last one chosen. The list is about this robot, or about `cell`, or about all. */
  robot: number | undefined;
  cell: Cell | undefined;
  /** The cell whose risk was picked from the list. */
  risk: Cell | undefined;
  follows: boolean;
  /** What the viewer is asked to predict. */
  ask: "robot" | "risk" | undefined;
  /** The far corner of a floor with room to edit on. */
  room: Cell | undefined;
}

export function readOptions(view: View, floor: Floor): Options {
  const chosen = readRobots(view.robot ?? "", floor) ?? [];
  const robot = chosen.at(-1);
  const cell = readCell(view.cell);
  const room = readCell(view.room);
  return {
    showsHeat: view.layer === "heat",
    chosen,
    robot,
    cell: !robot && cell && holds(floor.bounds, cell) ? cell : undefined,
    risk: readCell(view.risk),
    ask: view.ask === "robot" || view.ask === "risk" ? view.ask : undefined,
    follows: robot !== undefined && view.follow === "1",
    room: room && Math.max(room.r, room.c) <= 1000 ? room : undefined,
  };
}

export function writeOptions({ showsHeat, chosen, cell, risk, ask, follows, room }: Options): View {
  return {
    layer: showsHeat ? "heat" : undefined,
    robot: chosen.join() || undefined,
    cell: cell && writeCell(cell),
    risk: risk && writeCell(risk),
    ask,
    follow: follows ? "1" : undefined,
    room: room && writeCell(room),
  };
}

/** Of a tick's risks, the one that the user picked, or else that of their robot or cell. */
export function riskInFocus(
  risks: Collision[],
  { risk, robot, cell }: Options,
): Collision | undefined {
  const inCell = (wanted: Cell | undefined) => wanted && risks.find((it) => isSameCell(it, wanted));
  return robot ? risks.find((it) => it.robots.includes(robot)) : inCell(cell ?? risk);
}

function readRobots(text: string, floor: Floor): number[] | undefined {
  const numbers = text
    .normalize("NFKC")
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);
  const exists = (id: number): boolean => Number.isInteger(id) && id >= 1 && id <= floor.robotCount;
  return numbers.every(exists) ? [...new Set(numbers)].slice(-MOST_CHOSEN) : undefined;
}

function hottestControl(hottest: Cell, cell: Cell | undefined): Control {
  const on = cell !== undefined && isSameCell(cell, hottest);
  const view = { cell: on ? undefined : writeCell(hottest), robot: undefined };
  return { kind: "toggle", home: "stage", label: words().hottest, on, view };
}

export function controls(
  { showsHeat, chosen, robot, cell, ask, follows }: Options,
  floor: Floor,
  hottest: Cell | undefined,
): Control[] {
  const text = words();
  const layers = [
    { label: text.routes, chosen: !showsHeat, view: { layer: undefined } },
    { label: text.heatmap, chosen: showsHeat, view: { layer: "heat" } },
  ];
  const questions = [
    { label: text.askRobot, chosen: ask === "robot", view: { ask: "robot" } },
    { label: text.askRisk, chosen: ask === "risk", view: { ask: "risk" } },
  ];
  return [
    ask
      ? { kind: "choice", home: "stage", label: text.asked, options: questions }
      : { kind: "choice", home: "stage", label: text.layer, options: layers },
    ...(hottest ? [hottestControl(hottest, cell)] : []),
    ...(robot ? [followControl(follows)] : []),
    {
      kind: "field",
      home: "list",
      label: text.robotField,
      hint: text.all,
      value: chosen.join(", "),
      read(typed) {
        const robots = readRobots(typed, floor);
        return robots
          ? { robot: robots.join(), cell: undefined }
          : { problem: text.badRobot(floor.robotCount) };
      },
    },
    {
      kind: "field",
      home: "list",
      label: text.cellField,
      hint: text.cellHint,
      value: cell ? `${cell.r}, ${cell.c}` : "",
      read(typed) {
        if (typed.trim() === "") return { cell: undefined };
        const wanted = readCell(typed);
        if (wanted && holds(floor.bounds, wanted))
          return { cell: writeCell(wanted), robot: undefined };
        return { problem: text.badCell(floor.bounds) };
      },
    },
  ];
}
