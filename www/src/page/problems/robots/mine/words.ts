import { translated } from "../../../app/language.js";

const en = {
  tick: "Tick",
  robot: (robot: number) => `Robot ${robot}`,
  risks: "Risks",
  myRobot: (robot: number) => `my robot ${robot}`,
  endsHere: "my path ends here",
  missed: "missed",
  repeated: "counted again",
  invented: "not a risk",
};

export const mineWords = translated(en, {
  tick: "시각",
  robot: (robot) => `로봇 ${robot}`,
  risks: "충돌 위험",
  myRobot: (robot) => `내 코드의 로봇 ${robot}`,
  endsHere: "내 경로는 여기서 끝",
  missed: "놓친 위험",
  repeated: "중복으로 센 위험",
  invented: "없는 위험",
});
