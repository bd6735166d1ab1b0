// What a downloaded file prints. `%s` stands for what it has found.

const en = {
  WRONG: "WRONG. Your solution returned %s for this input.",
  CRASHED: "CRASHED%s",
  AT_LINE: " at line %s",
  SLOW: "SLOW. Your solution ran out of time or memory on this input, on this machine.",
  PASSED: "PASSED. This is not a proof, but your solution was right on %s cases.",
  NO_SOLUTION: "There is no method named solution that takes the problem's arguments.",
  OPEN: "Open this link to watch it, and to see the likely mistake:",
};

const ko: typeof en = {
  WRONG: "오답. 아래 입력에서 내 코드가 낸 답: %s",
  CRASHED: "런타임 에러%s",
  AT_LINE: " (%s번 줄)",
  SLOW: "시간 초과. 이 컴퓨터에서는 아래 입력을 푸는 데 시간이나 메모리가 부족했습니다.",
  PASSED: "통과. 정답이라는 증명은 아니지만 입력 %s개를 모두 맞혔습니다.",
  NO_SOLUTION: "문제의 매개변수를 받는 solution 메서드가 없습니다.",
  OPEN: "아래 링크를 열면 이 반례와 의심되는 실수를 볼 수 있습니다.",
};

export const FILE_WORDS = { en, ko };
