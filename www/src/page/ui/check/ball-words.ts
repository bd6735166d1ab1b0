// The checker's words for the ball. src/ball/check/mistakes.rs has the codes.

import type { Argument } from "../../../engine/input.js";
import { counted, digits } from "../../../wording.js";
import { translated } from "../../app/language.js";
import type { ProblemWords } from "./problem-words.js";

function measures(values: Argument[]): { grid: string; queries: number } {
  const [n, m, , , queries] = values as [number, number, number, number, number[][]];
  return { grid: `${digits(n)} × ${digits(m)}`, queries: queries.length };
}

const en: ProblemWords = {
  name: "Ball",
  size(values) {
    const { grid, queries } = measures(values);
    return `a ${grid} grid with ${counted(queries, "query", "queries")}`;
  },
  goTo: (step) => `Go to step ${digits(step)}, where it goes wrong`,
  kinds: {
    tiny: "Every grid up to 3 × 3, with 1 or 2 queries",
    small: "Small random grids, rich in walls",
    medium: "Medium random grids",
    extreme: "Sides up to 10⁹, answers past 2³¹ and 2⁵³",
    largest: "200,000 queries",
  },
  mistakes: {
    "empty-test-first": [
      "The empty range is tested too early",
      "A test at the top of the loop never sees what the last undone query did. Test after each move.",
    ],
    "empty-test-never": [
      "The test for an empty range never fires",
      "On at least one axis it is missing, or looks at the edge that was just clamped. The range is empty when its low edge passes the last cell, or its high edge goes below 0.",
    ],
    "empty-test-last": [
      "The empty range is tested only after the loop",
      "A range that has left the grid can be moved back in by the next query. Return 0 as soon as it is empty.",
    ],
    "empty-test-off-by-one": [
      "The test for an empty range is off by one",
      "The last row is n − 1 and the last column m − 1, so an edge at n or m is already outside. Use >= instead of >.",
    ],
    "move-skipped": [
      "A move past the wall is skipped",
      "An edge that would pass the wall must go as far as the wall, not stay where it was.",
    ],
    "clamped-back": [
      "A range that left the grid is pulled back in",
      "When the whole range is outside, no start cell is left and the answer is 0. Clamp only the edge that moves in front.",
    ],
    "order-not-reversed": [
      "The queries are undone in the wrong order",
      "Reversing each direction is not enough. Start with the last query.",
    ],
    "wall-edge-moved": [
      "An edge on the wall is moved",
      "Balls pile up against the wall that they roll toward, so an edge on that wall stays and the range stretches.",
    ],
    "target-swapped": [
      "x and y are swapped",
      "Here x is the row and y is the column, unlike in mathematics.",
    ],
    "double-product": [
      "The area loses its last digits",
      "A Number or a float is exact only up to 2⁵³, and the area can reach 10¹⁸. In JavaScript, make each side a BigInt before multiplying.",
    ],
    "int-product": [
      "The area overflows 32 bits",
      "The area can reach 10¹⁸. Widen each side to 64 bits before multiplying, not after.",
    ],
  },
};

const ko: ProblemWords = {
  name: "공 이동",
  size(values) {
    const { grid, queries } = measures(values);
    return `${grid} 격자, 쿼리 ${digits(queries)}개`;
  },
  goTo: (step) => `처음 달라지는 곳(${digits(step)}단계) 보기`,
  kinds: {
    tiny: "3 × 3 이하 격자, 쿼리 1~2개인 모든 입력",
    small: "벽에 자주 닿는 작은 무작위 격자",
    medium: "중간 크기의 무작위 격자",
    extreme: "한 변 최대 10⁹, 2³¹과 2⁵³을 넘는 답",
    largest: "쿼리 200,000개",
  },
  mistakes: {
    "empty-test-first": [
      "빈 범위를 너무 일찍 검사합니다",
      "반복문 첫머리에서 검사하면 마지막으로 되돌린 쿼리의 결과를 놓칩니다. 범위를 옮긴 직후에 검사하세요.",
    ],
    "empty-test-never": [
      "빈 범위 검사가 작동하지 않습니다",
      "범위가 비었는지 검사하지 않거나, min/max로 이미 보정한 값을 검사하고 있습니다. top > bottom 또는 left > right이면 0을 반환하세요.",
    ],
    "empty-test-last": [
      "빈 범위를 반복문이 끝난 뒤에만 검사합니다",
      "격자를 벗어난 범위가 다음 쿼리에서 되살아날 수 있습니다. 범위가 비는 즉시 0을 반환하세요.",
    ],
    "empty-test-off-by-one": [
      "빈 범위 검사가 한 칸 어긋납니다",
      "마지막 행은 n − 1, 마지막 열은 m − 1이므로 n이나 m은 이미 격자 밖입니다. > 대신 >=를 쓰세요.",
    ],
    "move-skipped": [
      "벽을 넘는 이동을 건너뜁니다",
      "범위의 끝이 벽을 넘게 되면 제자리에 두지 말고 벽까지 옮겨야 합니다.",
    ],
    "clamped-back": [
      "격자를 벗어난 범위를 안으로 되돌립니다",
      "범위 전체가 격자 밖이면 가능한 시작점이 없으므로 답은 0입니다. 앞서 나가는 쪽 끝만 벽에 맞추세요.",
    ],
    "order-not-reversed": [
      "쿼리를 되돌리는 순서가 반대입니다",
      "방향만 뒤집어서는 안 됩니다. 마지막 쿼리부터 되돌리세요.",
    ],
    "wall-edge-moved": [
      "벽에 붙은 끝까지 옮깁니다",
      "공은 굴러간 쪽 벽에서 멈추므로, 그 벽에 붙은 끝은 그대로 두고 범위를 늘려야 합니다.",
    ],
    "target-swapped": [
      "x와 y가 바뀌었습니다",
      "수학의 좌표와 달리 이 문제에서는 x가 행, y가 열입니다.",
    ],
    "double-product": [
      "넓이의 끝자리가 부정확합니다",
      "Number와 float는 2⁵³까지만 정확한데 넓이는 10¹⁸까지 커집니다. JavaScript에서는 곱하기 전에 두 변을 각각 BigInt로 바꾸세요.",
    ],
    "int-product": [
      "넓이가 32비트 정수를 넘칩니다",
      "넓이는 10¹⁸까지 커집니다. 곱한 뒤가 아니라 곱하기 전에 두 변을 64비트 정수로 바꾸세요.",
    ],
  },
};

export const ballWords = translated(en, ko);
