import { digits } from "../../wording.js";
import { translated } from "../app/language.js";

const en = {
  title: "Edit",
  answer: (answer: bigint) => `Answer: ${digits(answer)}`,
  undo: "Undo",
  redo: "Redo",
  done: "Done",
  applying: "Applying…",
  revert: "Put the old value back",
  remove: "Remove",
  goTo: (count: number) => `Go to (of ${digits(count)})`,
  earlierPage: "Earlier",
  laterPage: "Later",
  caretAt: (cell: string) => `Cursor at ${cell}`,
};

const ko: typeof en = {
  title: "편집",
  answer: (answer) => `정답: ${digits(answer)}`,
  undo: "실행 취소",
  redo: "다시 실행",
  done: "끝내기",
  applying: "적용하는 중…",
  revert: "원래 값으로 되돌리기",
  remove: "삭제",
  goTo: (count) => `번호로 이동 (총 ${digits(count)}개)`,
  earlierPage: "이전",
  laterPage: "다음",
  caretAt: (cell) => `커서 위치 ${cell}`,
};

export const editWords = translated(en, ko);
