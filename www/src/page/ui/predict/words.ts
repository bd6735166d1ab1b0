import { translated } from "../../app/language.js";

const en = {
  title: "Predict",
  check: "Check",
  next: "Next question",
  again: "From the start",
  practice: "Practice round",
  right: "~Right.~",
  wrong: "^Not quite.^",
  mine: "my guess",
  offGrid: "Those numbers are not cells of the grid, in order.",
  score: (right: number, all: number) => `${right} of ${all} right`,
  over: "That was the last step.",
};

const ko: typeof en = {
  title: "맞혀 보기",
  check: "확인",
  next: "다음 질문",
  again: "처음부터",
  practice: "연습 문제",
  right: "~맞았습니다.~",
  wrong: "^아쉽네요.^",
  mine: "내 예상",
  offGrid: "격자 안의 칸을 작은 수부터 적어 주세요.",
  score: (right, all) => `${all}문제 중 ${right}문제 정답`,
  over: "마지막 단계까지 왔습니다.",
};

export const predictWords = translated(en, ko);
