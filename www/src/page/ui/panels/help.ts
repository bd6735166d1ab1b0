// The help sheet: the guide, and then the keys.

import { translated } from "../../app/language.js";
import { byId, fill, h } from "../../lib/dom.js";
import { nodesOf } from "../../lib/rich-text.js";
import { guide } from "./guide.js";

type Section = [title: string, entries: [keys: string[], meaning: string][]];

const sections = translated<Section[]>(
  [
    [
      "Keys: playing",
      [
        [["Space"], "Play or pause"],
        [["←", "→"], "One step; ten with Shift"],
        [["Home", "End"], "First or last step"],
        [["P", "N"], "Previous or next size change, or risk"],
        [["V"], "Where the range vanished"],
        [["[", "]"], "Slower or faster"],
        [["↑", "↓"], "In a list: the row before or after"],
      ],
    ],
    [
      "Keys: looking",
      [
        [["+", "−", "0"], "Zoom in, out, or to the whole grid (or Ctrl+wheel, pinch)"],
        [["W", "A", "S", "D"], "Pan (or drag)"],
        [[",", "."], "Zoom the timeline out or in (or Ctrl+wheel)"],
        [["H"], "Hide or show the answer and what lies ahead"],
        [
          ["Click"],
          "Choose a start cell, a robot or a cell (or type it in its field); with Shift, one more robot",
        ],
      ],
    ],
    [
      "Keys: editing",
      [
        [["Ctrl+Enter"], "In the paste box: load"],
        [["E"], "Start or stop editing"],
        [["←", "↑", "→", "↓"], "On the stage: move the cell cursor; with Shift, drag"],
        [["Enter", "Delete"], "On the stage: click the cell, or remove its point"],
        [["Esc"], "End the route"],
        [["Ctrl+Z", "Ctrl+Y"], "Undo or redo"],
      ],
    ],
    [
      "Keys: My code",
      [
        [["Ctrl+Enter"], "In the editor: check"],
        [["Tab"], "Indent; after Esc, leave the editor"],
        [["N"], "Where your run first differs"],
      ],
    ],
  ],
  [
    [
      "단축키: 재생",
      [
        [["Space"], "재생, 일시정지"],
        [["←", "→"], "한 단계 이동 (Shift와 함께 누르면 열 단계)"],
        [["Home", "End"], "처음, 마지막 단계"],
        [["P", "N"], "이전, 다음 크기 변화 또는 충돌 위험"],
        [["V"], "범위가 사라진 단계"],
        [["[", "]"], "느리게, 빠르게"],
        [["↑", "↓"], "목록에서 이전, 다음 항목"],
      ],
    ],
    [
      "단축키: 보기",
      [
        [["+", "−", "0"], "확대, 축소, 전체 보기 (Ctrl+휠이나 두 손가락으로도 가능)"],
        [["W", "A", "S", "D"], "화면 이동 (드래그로도 가능)"],
        [[",", "."], "타임라인 축소, 확대 (Ctrl+휠로도 가능)"],
        [["H"], "정답과 이후 단계 가리기, 보이기"],
        [
          ["클릭"],
          "시작점, 로봇, 칸 선택 (입력 칸에 적어도 됩니다). Shift와 함께 누르면 로봇 추가",
        ],
      ],
    ],
    [
      "단축키: 편집",
      [
        [["Ctrl+Enter"], "입력 창에서 불러오기"],
        [["E"], "편집 시작, 끝내기"],
        [["←", "↑", "→", "↓"], "격자에서 커서 이동 (Shift와 함께 누르면 드래그)"],
        [["Enter", "Delete"], "격자에서 커서 칸 클릭, 그 칸의 포인트 삭제"],
        [["Esc"], "경로 끝내기"],
        [["Ctrl+Z", "Ctrl+Y"], "실행 취소, 다시 실행"],
      ],
    ],
    [
      "단축키: 내 코드",
      [
        [["Ctrl+Enter"], "편집기에서 검사"],
        [["Tab"], "들여쓰기 (Esc 다음에 누르면 편집기 나가기)"],
        [["N"], "내 코드가 처음 어긋난 곳"],
      ],
    ],
  ],
);

export function openHelp(): void {
  const parts = sections().flatMap(([title, entries]) => {
    const rows = entries.flatMap(([keys, meaning]) => [
      h("dt", {}, ...keys.map((key) => h("kbd", {}, key))),
      h("dd", {}, meaning),
    ]);
    return [h("h3", {}, title), h("dl", { className: "keys" }, ...rows)];
  });
  const tabs = guide().flatMap(([title, points]) => [
    h("h3", {}, title),
    ...points.map((point) => h("p", {}, ...nodesOf(point))),
  ]);
  fill(byId("help-body"), ...tabs, ...parts);
  byId<HTMLDialogElement>("help-sheet").showModal();
}
