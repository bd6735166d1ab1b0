// Editing the robots' input: points on the stage, and routes by clicking them.

import type { Argument } from "../../../engine/input.js";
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
    hint: "Click an empty cell to add a point. Drag a point to move it, or click it and then remove it.",
    routeHint: (robot: number) => `Click cells in the order that robot ${robot} visits them.`,
    startHint: "Click the cell where robot 1 starts.",
    startAfresh: "Start afresh",
    endRoute: "End the route",
    newRobot: "New robot",
    removePoint: (point?: number) => (point ? `Remove P${point}` : "Remove point"),
    route: (robot: number) => `Route of robot ${robot}`,
    extend: "Add points to this route",
  },
  {
    hint: "빈 칸을 누르면 포인트가 생깁니다. 포인트는 끌어서 옮기고, 눌러서 고른 뒤 삭제할 수 있습니다.",
    routeHint: (robot) => `${robot}번 로봇이 방문할 칸을 순서대로 누르세요.`,
    startHint: "1번 로봇이 출발할 칸을 누르세요.",
    startAfresh: "처음부터 만들기",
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
const named = ([points, routes]: Argument[]): RobotsInput => ({ points, routes }) as RobotsInput;

export const robotsEditor: InputEditorFactory = (workbench) => {
  const pager = new Pager(workbench.refresh);
  /** The index of the route that clicks add to. One past the last is a robot yet to be. */
  let building: number | undefined;
  let selected: Cell | undefined;
  /** An input cannot be empty, so a fresh one has a robot that waits to be told where it starts. */
  let isFresh = false;

  const read = (): RobotsInput => named(workbench.read());
  const awaitsStart = ({ points }: RobotsInput): boolean => isFresh && points.length === 1;

  function change(edit: (input: RobotsInput) => void, field?: HTMLInputElement): void {
    workbench.change((values) => {
      const input = named(values);
      edit(input);
      return [input.points, input.routes];
    }, field);
  }

  /** The number of the point in a cell, or 0. */
  function pointAt(cell: Cell | undefined, { points } = read()): number {
    return points.findIndex((point) => cell && isSameCell(cellOf(point), cell)) + 1;
  }

  function build(route: number | undefined): void {
    building = route;
    selected = undefined;
    isFresh = false;
    workbench.refresh();
  }

  function startAfresh(): void {
    build(0);
    change((input) => {
      Object.assign(input, { points: [[1, 1]], routes: [[1]] });
      isFresh = true;
    });
  }

  function tap(cell: Cell): void {
    const wanted = building;
    selected = wanted === undefined ? cell : undefined;
    change((input) => {
      if (awaitsStart(input)) Object.assign(input, { points: [], routes: [] });
      isFresh = false;
      const point = pointAt(cell, input) || input.points.push([cell.r, cell.c]);
      if (wanted === undefined) return;
      // Undo may have taken robots away.
      const robot = Math.min(wanted, input.routes.length);
      if (building === wanted) building = robot;
      const route = input.routes[robot] ?? [];
      input.routes[robot] = route.at(-1) === point ? route : [...route, point];
      pager.reveal(robot);
    });
  }

  /** Routes skip the point, and the points after it move up a number. */
  function removePoint(cell: Cell | undefined): void {
    change((input) => {
      const removed = pointAt(cell, input);
      if (!removed) return;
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
    const retype = (typed: string, field: HTMLInputElement): void => {
      const route = typed
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(readNumber);
      change((input) => input.routes.splice(index, 1, route), field);
    };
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
        action("afresh", text.startAfresh, text.startAfresh, startAfresh),
      ];
      const task = awaitsStart(read()) ? text.startHint : text.routeHint((building ?? 0) + 1);
      return [
        h("div", { className: "row" }, ...buttons),
        h("p", { role: "status" }, building === undefined ? text.hint : h("b", {}, task)),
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
        change((input) => {
          if (pointAt(to, input)) return;
          selected = to;
          input.points[point - 1] = [to.r, to.c];
        });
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
