import { translated } from "../../app/language.js";

const en = {
  check: "Check",
  next: "Next question",
  again: "From the start",
  practice: "New practice round",
  right: "~Right.~",
  wrong: "^Not quite.^",
  mine: "my guess",
  offGrid: "First choose on the grid, or type numbers that are on it.",
  score: (right: number, all: number) => `${right} of ${all} right`,
  over: "That was the last step.",
};

const ko: typeof en = {
  check: "확인",
  next: "다음 질문",
  again: "처음부터",
  practice: "새 연습 문제",
  right: "~맞았습니다.~",
  wrong: "^아쉽네요.^",
  mine: "내 예상",
  offGrid: "먼저 격자에서 칸을 고르거나, 격자 안의 번호를 적어 주세요.",
  score: (right, all) => `${all}문제 중 ${right}문제 정답`,
  over: "마지막 단계까지 왔습니다.",
};

export const predictWords = translated(en, ko);
