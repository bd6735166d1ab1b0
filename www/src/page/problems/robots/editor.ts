// Editing the robots' input: points on the stage, and routes by clicking them.

import type { RobotsInput } from "../../../engine/robots.js";
import type { Cell } from "../../../engine/wasm.js";
import type { InputEditorFactory } from "../../app/input-editor.js";
import { translated } from "../../app/language.js";
import { atLeast, boxOf, rangeOf } from "../../drawing/axis.js";
import { type Child, h } from "../../lib/dom.js";
import { clamp } from "../../lib/math.js";
import { isSameCell, writeCell } from "../cell.js";
import { action, Pager, readNumber, textField } from "../edit-fields.js";
import { editWords } from "../edit-words.js";

const words = translated(
  {
    hint: "Click an empty cell to add a point. Drag a point to move it, or click it to remove it below.",
    routeHint: (robot: number) => `Click points in the order that robot ${robot} visits them.`,
    endRoute: "End the route",
    newRobot: "New robot",
    removePoint: (point?: number) => (point ? `Remove P${point}` : "Remove point"),
    route: (robot: number) => `Route of robot ${robot}`,
    extend: "Add points to this route",
  },
  {
    hint: "빈 칸을 누르면 포인트가 생깁니다. 포인트는 끌어서 옮기고, 눌러서 고른 뒤 삭제할 수 있습니다.",
    routeHint: (robot) => `${robot}번 로봇이 방문할 포인트를 순서대로 누르세요.`,
    endRoute: "경로 끝내기",
    newRobot: "새 로봇",
    removePoint: (point) => (point ? `P${point} 삭제` : "포인트 삭제"),
    route: (robot) => `${robot}번 로봇의 경로`,
    extend: "이 경로에 포인트 더하기",
  },
);

/** Empty rows and columns past the last point, to put new ones on. */
const SPARE_CELLS = 2;
const LARGEST_SIDE = 1000;

const cellOf = ([r = 0, c = 0]: number[] = []): Cell => ({ r, c });

export const robotsEditor: InputEditorFactory = (workbench) => {
  const pager = new Pager(workbench.refresh);
  /** The index of the route that clicks add to. One past the last is a robot yet to be. */
  let building: number | undefined;
  let selected: Cell | undefined;

  function read(): RobotsInput {
    const [points, routes] = workbench.read();
    return { points, routes } as RobotsInput;
  }

  function change(edit: (input: RobotsInput) => void): void {
    const input = read();
    edit(input);
    workbench.write([input.points, input.routes]);
  }

  /** The number of the point in a cell, or 0. */
  function pointAt(cell: Cell | undefined, { points } = read()): number {
    return points.findIndex((point) => cell && isSameCell(cellOf(point), cell)) + 1;
  }

  function build(route: number | undefined): void {
    building = route;
    selected = undefined;
    workbench.refresh();
  }

  function tap(cell: Cell): void {
    selected = building === undefined ? cell : undefined;
    change((input) => {
      const point = pointAt(cell, input) || input.points.push([cell.r, cell.c]);
      if (building === undefined) return;
      building = Math.min(building, input.routes.length);
      const route = input.routes[building] ?? [];
      input.routes[building] = route.at(-1) === point ? route : [...route, point];
      pager.reveal(building);
    });
  }

  /** Routes skip the point, and the points after it move up a number. */
  function removePoint(cell: Cell | undefined): void {
    const removed = pointAt(cell);
    if (!removed) return;
    change((input) => {
      input.points.splice(removed - 1, 1);
      const without = (route: number[]): number[] =>
        route
          .filter((point) => point !== removed)
          .filter((point, index, rest) => point !== rest[index - 1])
          .map((point) => (point > removed ? point - 1 : point));
      input.routes = input.routes.map(without).filter((route) => route.length > 0);
    });
  }

  function routeRow(routes: number[][], index: number): Child[] {
    const text = words();
    const retype = (typed: string): void =>
      change((input) =>
        input.routes.splice(
          index,
          1,
          typed
            .split(/[\s,]+/)
            .filter(Boolean)
            .map(readNumber),
        ),
      );
    const remove = (): void => {
      building = undefined;
      change((input) => input.routes.splice(index, 1));
    };
    return [
      h("span", {}, String(index + 1)),
      textField(`route ${index}`, text.route(index + 1), routes[index]?.join(", ") ?? "", retype),
      action(`extend ${index}`, "+", text.extend, () => build(index)),
      action(`remove ${index}`, "✕", editWords().remove, remove, routes.length > 1),
    ];
  }

  return {
    watchesTheEnd: false,
    form() {
      const text = words();
      const { routes } = read();
      const point = pointAt(selected);
      const label = building === undefined ? text.newRobot : text.endRoute;
      const buttons = [
        action("build", label, label, () =>
          build(building === undefined ? routes.length : undefined),
        ),
        action(
          "remove point",
          text.removePoint(point),
          text.removePoint(point),
          () => removePoint(selected),
          point > 0,
        ),
      ];
      return [
        h(
          "p",
          { role: "status" },
          building === undefined ? text.hint : h("b", {}, text.routeHint(building + 1)),
        ),
        h("div", { className: "row" }, ...buttons),
        ...pager.render(routes.length, (index) => routeRow(routes, index)),
      ];
    },
    view() {
      const cells = read().points.map(cellOf);
      const side = (ends: number[]): number =>
        Math.min(Math.max(5, ...ends) + SPARE_CELLS, LARGEST_SIDE);
      return {
        room: writeCell({ r: side(cells.map(({ r }) => r)), c: side(cells.map(({ c }) => c)) }),
      };
    },
    home: () => cellOf(read().points[0]),
    tap,
    grab(cell) {
      const point = pointAt(cell);
      if (!point) return undefined;
      return ({ r, c }) => {
        const to = { r: clamp(r, 1, LARGEST_SIDE), c: clamp(c, 1, LARGEST_SIDE) };
        if (pointAt(to)) return;
        selected = to;
        change(({ points }) => points.splice(point - 1, 1, [to.r, to.c]));
      };
    },
    remove: removePoint,
    finish: () => build(undefined),
    decorate(surface, grid) {
      if (!selected) return;
      surface.box(
        atLeast(12, boxOf(grid, rangeOf(selected))),
        { stroke: surface.palette.accent, width: 2 },
        4,
      );
    },
  };
};
