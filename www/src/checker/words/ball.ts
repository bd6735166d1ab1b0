// The checker's words for the ball. src/ball/check/mistakes.rs has the codes.

import type { Argument } from "../../engine/input.js";
import { counted, digits } from "../../wording.js";
import type { ProblemWords } from "./problem.js";

function measures(values: Argument[]): { grid: string; queries: number } {
  const [n, m, , , queries] = values as [number, number, number, number, number[][]];
  return { grid: `${digits(n)} × ${digits(m)}`, queries: queries.length };
}

function query(arrow: string, least: string): string {
  return least === "1" ? `a ${arrow} query` : `a ${arrow} query of ${least} or more`;
}

function queryInKorean(arrow: string, least: string): string {
  return `${least === "1" ? "" : `${least}칸 이상의 `}${arrow} 쿼리가 있습니다`;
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
    "empty-test-wrong-edges": [
      "The test for an empty range looks at the wrong edge",
      "The edge that it tests was just clamped to the grid, so it can never be outside. It is the other edge that leaves.",
    ],
    "half-open-off-by-one": [
      "A half-open range is off by one",
      "Your high edge is one past the last cell. So its wall is at n, not n − 1, the range is empty when the edges are equal, and its length needs no + 1.",
    ],
    "sides-swapped": [
      "n and m are mixed up",
      "It is right on every square grid. Rows run up to n − 1, and columns up to m − 1.",
    ],
  },
  traits: {
    "past-2-53": () => "an answer past 2⁵³",
    "past-2-31": () => "an answer past 2³¹",
    vanishes: () => "a range that vanishes",
    left: (least) => query("←", least),
    right: (least) => query("→", least),
    up: (least) => query("↑", least),
    down: (least) => query("↓", least),
    oblong: () => "a grid that is not square",
    "off-diagonal": () => "a target whose x and y differ",
    stretched: () => "a range that stretches at a wall",
    cut: () => "a range that a wall cuts",
    queries: (least) => `${least} or more queries`,
  },
  quickerWay:
    "No small change will do. Start from the target and undo the queries, keeping only the four edges of the cells that still lead there. Explore shows that step by step.",
  ladders: {
    side: ["n and m", "n + m", "n × m"],
    distance: ["dx", "dx", "dx²"],
    queries: ["queries", "the number of queries", "the square of the number of queries"],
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
      "벽에 붙어 있는 끝도 함께 옮깁니다",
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
      "넓이가 32비트 정수 범위를 넘습니다",
      "넓이는 10¹⁸까지 커집니다. 곱한 뒤가 아니라 곱하기 전에 두 변을 64비트 정수로 바꾸세요.",
    ],
    "empty-test-wrong-edges": [
      "빈 범위 검사가 엉뚱한 끝을 봅니다",
      "검사하는 끝은 방금 벽에 맞춘 값이라 격자를 벗어날 일이 없습니다. 벗어나는 것은 반대쪽 끝입니다.",
    ],
    "half-open-off-by-one": [
      "반열린 구간이 한 칸 어긋납니다",
      "큰 쪽 끝이 마지막 칸의 다음을 가리키고 있습니다. 그러면 벽은 n − 1이 아니라 n이고, 두 끝이 같으면 빈 범위이며, 길이에 1을 더하지 않습니다.",
    ],
    "sides-swapped": [
      "n과 m이 바뀌었습니다",
      "정사각형 격자에서는 모두 맞습니다. 행은 n − 1까지, 열은 m − 1까지입니다.",
    ],
  },
  traits: {
    "past-2-53": () => "정답이 2⁵³을 넘습니다",
    "past-2-31": () => "정답이 2³¹을 넘습니다",
    vanishes: () => "도중에 범위가 사라집니다",
    left: (least) => queryInKorean("←", least),
    right: (least) => queryInKorean("→", least),
    up: (least) => queryInKorean("↑", least),
    down: (least) => queryInKorean("↓", least),
    oblong: () => "n과 m이 다릅니다",
    "off-diagonal": () => "x와 y가 다릅니다",
    stretched: () => "범위가 벽에서 늘어납니다",
    cut: () => "범위가 벽에 잘립니다",
    queries: (least) => `쿼리가 ${least}개 이상입니다`,
  },
  quickerWay:
    "조금 고쳐서는 해결되지 않습니다. 목표에서 출발해 쿼리를 거꾸로 되돌리면서, 목표에 닿는 칸들의 경계 네 개만 기억하세요. ‘실행해 보기’에서 그 과정을 볼 수 있습니다.",
  ladders: {
    side: ["n, m", "n + m", "n × m"],
    distance: ["dx", "dx", "dx²"],
    queries: ["쿼리 수", "쿼리 수", "쿼리 수의 제곱"],
  },
};

export const BALL_WORDS = { en, ko };
