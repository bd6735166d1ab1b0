// The robots' view: what its keys mean, and the controls that set them.

import type { Cell } from "../../../engine/wasm.js";
import type { Control, View } from "../../app/contract.js";
import { holds } from "../../drawing/axis.js";
import { readCell, writeCell } from "../cell.js";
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
  follows: boolean;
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
    follows: robot !== undefined && view.follow === "1",
    room: room && Math.max(room.r, room.c) <= 1000 ? room : undefined,
  };
}

export function writeOptions({ showsHeat, chosen, cell, follows, room }: Options): View {
  return {
    layer: showsHeat ? "heat" : undefined,
    robot: chosen.join() || undefined,
    cell: cell && writeCell(cell),
    follow: follows ? "1" : undefined,
    room: room && writeCell(room),
  };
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

export function controls(
  { showsHeat, chosen, robot, cell, follows }: Options,
  floor: Floor,
): Control[] {
  const text = words();
  return [
    {
      kind: "choice",
      home: "stage",
      label: text.layer,
      options: [
        { label: text.routes, chosen: !showsHeat, view: { layer: undefined } },
        { label: text.heatmap, chosen: showsHeat, view: { layer: "heat" } },
      ],
    },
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
