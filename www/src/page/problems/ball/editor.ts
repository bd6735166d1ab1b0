// Editing the ball's input: the target and the grid on the stage, and the queries in a form.

import type { BallInput } from "../../../engine/ball.js";
import type { Cell } from "../../../engine/wasm.js";
import { digits } from "../../../wording.js";
import type { InputEditorFactory } from "../../app/input-editor.js";
import { translated } from "../../app/language.js";
import type { Grid } from "../../drawing/axis.js";
import type { Point } from "../../drawing/camera.js";
import { square } from "../../drawing/surface.js";
import { type Child, h } from "../../lib/dom.js";
import { clamp } from "../../lib/math.js";
import { isSameCell } from "../cell.js";
import { action, labelled, numberField, Pager } from "../edit-fields.js";
import { editWords } from "../edit-words.js";
import { ARROWS } from "./geometry.js";

const words = translated(
  {
    hint: "Click or drag to move the target. Drag the corner to resize the grid.",
    fields: { n: "rows n", m: "columns m", x: "target x", y: "target y" },
    directions: ["left", "right", "up", "down"],
    add: "Add a query",
    direction: (query: number) => `Direction of query ${query}`,
    distance: (query: number) => `Distance of query ${query}`,
    earlier: "Move earlier",
    later: "Move later",
  },
  {
    hint: "칸을 누르거나 끌어 목표를 옮기고, 모서리를 끌어 격자 크기를 바꿉니다.",
    fields: { n: "행 n", m: "열 m", x: "목표 x", y: "목표 y" },
    directions: ["왼쪽", "오른쪽", "위쪽", "아래쪽"],
    add: "쿼리 추가",
    direction: (query) => `${query}번 쿼리의 방향`,
    distance: (query) => `${query}번 쿼리의 거리`,
    earlier: "앞으로 옮기기",
    later: "뒤로 옮기기",
  },
);

const HANDLE_REACH = 16;

function handleOf({ rows, columns }: Grid): Point {
  return { x: columns.at(columns.cells.high + 1), y: rows.at(rows.cells.high + 1) };
}

export const ballEditor: InputEditorFactory = (workbench) => {
  const pager = new Pager(workbench.refresh);

  function read(): BallInput {
    const [n, m, x, y, queries] = workbench.read();
    return { n, m, x, y, queries } as BallInput;
  }

  /** `edit` gets the current input, and returns what is to differ from it. */
  function change(edit: (input: BallInput) => Partial<BallInput>): void {
    const input = read();
    const { n, m, x, y, queries } = { ...input, ...edit(input) };
    workbench.write([n, m, x, y, queries]);
  }

  /** A grid that shrinks takes the target with it. */
  function resize(sides: { n?: number; m?: number }): void {
    change((input) => {
      const { n, m, x, y } = { ...input, ...sides };
      return { n, m, x: Math.min(x, n - 1), y: Math.min(y, m - 1) };
    });
  }

  function moveTarget({ r, c }: Cell): void {
    change(({ n, m }) => ({ x: clamp(r, 0, n - 1), y: clamp(c, 0, m - 1) }));
  }

  /** Removes `count` queries at `index`, and puts others there. */
  function splice(index: number, count: number, ...added: number[][]): void {
    change(({ queries }) => ({ queries: queries.toSpliced(index, count, ...added) }));
  }

  function queryRow(queries: number[][], index: number): Child[] {
    const text = words();
    const [command = 0, dx = 0] = queries[index] ?? [];
    const options = Object.values(ARROWS).map((arrow, each) =>
      h("option", { selected: each === command }, `${arrow} ${text.directions[each]}`),
    );
    const menu = h(
      "select",
      { "data-key": `direction ${index}`, "aria-label": text.direction(index + 1) },
      ...options,
    );
    menu.onchange = () => splice(index, 1, [menu.selectedIndex, dx]);
    const mover = (name: "earlier" | "later", symbol: string, to: number): HTMLElement => {
      const move = (): void => {
        // The focus goes with the query, so that it can be moved again.
        button.dataset.key = `${name} ${to}`;
        pager.reveal(to);
        const first = Math.min(index, to);
        splice(first, 2, ...queries.slice(first, first + 2).reverse());
      };
      const button = action(
        `${name} ${index}`,
        symbol,
        text[name],
        move,
        to >= 0 && to < queries.length,
      );
      return button;
    };
    return [
      h("span", {}, digits(index + 1)),
      menu,
      numberField(`distance ${index}`, text.distance(index + 1), dx, (value) =>
        splice(index, 1, [command, value]),
      ),
      mover("earlier", "▴", index - 1),
      mover("later", "▾", index + 1),
      action(`remove ${index}`, "✕", editWords().remove, () => splice(index, 1)),
    ];
  }

  return {
    watchesTheEnd: true,
    form() {
      const text = words();
      const input = read();
      const { queries } = input;
      const setters = {
        n: (n: number) => resize({ n }),
        m: (m: number) => resize({ m }),
        x: (x: number) => change(() => ({ x })),
        y: (y: number) => change(() => ({ y })),
      };
      const fields = (["n", "m", "x", "y"] as const).map((name) =>
        labelled(
          text.fields[name],
          numberField(name, text.fields[name], input[name], setters[name]),
        ),
      );
      const adders = Object.values(ARROWS).map((arrow, command) =>
        action(`add ${command}`, arrow, `${text.add}: ${text.directions[command]}`, () => {
          pager.reveal(queries.length);
          splice(queries.length, 0, [command, 1]);
        }),
      );
      return [
        h("p", {}, text.hint),
        h("div", { className: "edit-fields" }, ...fields),
        ...pager.render(queries.length, (index) => queryRow(queries, index)),
        h("div", { className: "edit-row" }, h("span", { className: "grow" }, text.add), ...adders),
      ];
    },
    view: () => ({}),
    home() {
      const { x, y } = read();
      return { r: x, c: y };
    },
    tap: moveTarget,
    grab(cell, pointer) {
      const { n, m, x, y } = read();
      const handle = pointer && handleOf(pointer.grid);
      if (
        handle &&
        Math.hypot(handle.x - pointer.point.x, handle.y - pointer.point.y) <= HANDLE_REACH
      ) {
        return ({ r, c }) =>
          resize({ n: Math.max(1, n + r - cell.r), m: Math.max(1, m + c - cell.c) });
      }
      return isSameCell(cell, { r: x, c: y }) ? moveTarget : undefined;
    },
    remove() {},
    decorate(surface, grid) {
      const { accent, surface: paper } = surface.palette;
      surface.box(square(handleOf(grid), 7), { fill: accent, stroke: paper, width: 2 }, 3);
    },
  };
};
