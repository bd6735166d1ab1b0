// Refusals in the form's terms. It has robots and fields where a text has indices and brackets.

import type { InputError } from "../../../engine/errors.js";
import { digits } from "../../../wording.js";
import { translated } from "../../app/language.js";
import { describeRefusal } from "../paste/words.js";

const words = translated(
  {
    number: "Enter a whole number.",
    between: (min: string, max: string) => `Enter a whole number from ${min} to ${max}.`,
    offGrid: (max: string) => `That is off the grid. Enter a number from 0 to ${max}.`,
    route: "Enter the numbers of points, as in 1, 3, 2.",
    unknownPoint: (max: string) => `There is no such point. The points are 1 to ${max}.`,
    pointZero: "Points are numbered from 1.",
    lastRobot: "That would leave no robot. Add another one first.",
    tooMany: {
      queries: (max: string) => `There can be at most ${max} queries.`,
      points: (max: string) => `There can be at most ${max} points.`,
      routes: (max: string) => `There can be at most ${max} robots.`,
      stops: (max: string) => `A route can have at most ${max} points.`,
    },
  },
  {
    number: "정수를 입력해 주세요.",
    between: (min, max) => `${min} 이상 ${max} 이하의 정수를 입력해 주세요.`,
    offGrid: (max) => `격자를 벗어납니다. 0 이상 ${max} 이하로 입력해 주세요.`,
    route: "포인트 번호를 1, 3, 2처럼 입력해 주세요.",
    unknownPoint: (max) => `없는 포인트입니다. 포인트는 1번부터 ${max}번까지 있습니다.`,
    pointZero: "포인트 번호는 1부터 시작합니다.",
    lastRobot: "로봇이 하나도 남지 않게 됩니다. 다른 로봇을 먼저 추가해 주세요.",
    tooMany: {
      queries: (max) => `쿼리는 ${max}개까지 만들 수 있습니다.`,
      points: (max) => `포인트는 ${max}개까지 만들 수 있습니다.`,
      routes: (max) => `로봇은 ${max}대까지 만들 수 있습니다.`,
      stops: (max) => `경로 하나에는 포인트를 ${max}개까지 넣을 수 있습니다.`,
    },
  },
);

export function describeFormRefusal(error: InputError): string {
  const text = words();
  const limits = error as { min?: number; max?: number; found?: number };
  const [min, max] = [digits(limits.min ?? 0), digits(limits.max ?? 0)];
  const isInRoute = error.field === "routes" && error.index !== undefined;
  switch (error.code) {
    case "not-a-number":
    case "fractional":
      return isInRoute ? text.route : text.number;
    case "out-of-range":
      return text.between(min, max);
    case "off-grid":
      return text.offGrid(max);
    case "unknown-point":
      return text.unknownPoint(max);
    case "point-zero":
      return text.pointZero;
    case "list-length":
      if (limits.found === 0) return isInRoute ? text.route : text.lastRobot;
      return text.tooMany[isInRoute ? "stops" : (error.field as keyof typeof text.tooMany)](max);
    default:
      return describeRefusal(error);
  }
}
