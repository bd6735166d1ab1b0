// The words that all figures share. The lessons' prose is in www/learn.

import { translated } from "../page/app/language.js";

const en = {
  open: "Open in Explore ↗",
  arrowKeys: (label: string, where: string) =>
    `${label}, at ${where}. Drag it, or use the arrow keys.`,
  failed: "This figure could not be loaded. Check the connection, then reload.",
  mistake: "Mistake",
  verdict: (wrong: string, right: string): string =>
    wrong === right
      ? `On this input the mistake does not show: both give *${right}*.`
      : `Code with this mistake returns ^${wrong}^. The answer is ~${right}~.`,
  crash: "an error",
};

const ko: typeof en = {
  open: "실행해 보기에서 열기 ↗",
  arrowKeys: (label, where) => `${label}, 위치 ${where}. 끌거나 방향키로 옮길 수 있습니다.`,
  failed: "그림을 불러오지 못했습니다. 연결을 확인한 뒤 새로 고침해 주세요.",
  mistake: "실수",
  verdict: (wrong, right) =>
    wrong === right
      ? `이 입력에서는 실수가 드러나지 않습니다. 둘 다 *${right}*입니다.`
      : `이 실수가 있는 코드의 결과는 ^${wrong}^, 정답은 ~${right}~입니다.`,
  crash: "런타임 에러",
};

export const words = translated(en, ko);
