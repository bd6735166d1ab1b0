import { translated } from "../../app/language.js";

const en = {
  check: "Check",
  next: "Next question",
  again: "From the start",
  practice: "New practice round",
  right: "~Right.~",
  wrong: "^Not quite.^",
  mine: "my guess",
  offGrid: (isRange: boolean) =>
    `First choose on the grid, or type numbers that are on it${isRange ? ", with top ≤ bottom and left ≤ right" : ""}.`,
  score: (right: number, all: number) => `${right} of ${all} right`,
  result: "See the answer",
};

const ko: typeof en = {
  check: "확인",
  next: "다음 질문",
  again: "처음부터",
  practice: "새 연습 문제",
  right: "~맞았습니다.~",
  wrong: "^아쉽네요.^",
  mine: "내 예상",
  offGrid: (isRange) =>
    `먼저 칸을 고르거나 격자 안의 번호를 적어 주세요${isRange ? "(top ≤ bottom, left ≤ right)" : ""}.`,
  score: (right, all) => `질문 ${all}개 중 ${right}개 정답`,
  result: "결과 보기",
};

export const predictWords = translated(en, ko);
