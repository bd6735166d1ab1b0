import { digits } from "../../../wording.js";
import { translated } from "../../app/language.js";

const en = {
  title: "Share and export",
  link: "Link",
  linkAbout: "Opens this input at this step, in this view.",
  embed: "Embed in a blog",
  copyEmbed: "Copy the <iframe>",
  localLink:
    "This page is open on your own machine, so others can only use a link from a published copy.",
  tooLarge: (most: number) =>
    `This input is too large for a link: compressed, it would pass ${digits(most)} characters. Send it as a file, which Open file reads.`,
  saveInput: "Save the input as a file",
  thisStep: "This step",
  png: "Save as PNG",
  steps: "A range of steps",
  from: "From",
  to: "To",
  gif: "Save as GIF",
  csv: "Save as CSV",
  gifAbout: (most: number) =>
    `A GIF shows at most ${digits(most)} steps, evenly spread over the range.`,
  badRange: (last: number) => `Give two steps from 0 to ${digits(last)}, the earlier first.`,
  csvTooLarge: (step: number) =>
    `The CSV would pass 500 MB after step ${digits(step)}. Choose a shorter range.`,
};

const ko: typeof en = {
  title: "공유와 내보내기",
  link: "링크",
  linkAbout: "현재 입력과 단계, 화면이 그대로 열립니다.",
  embed: "블로그에 넣기",
  copyEmbed: "<iframe> 복사",
  localLink:
    "다만 이 주소는 내 컴퓨터에서만 열립니다. 공유할 링크는 배포된 페이지에서 만들어 주세요.",
  tooLarge: (most) =>
    `압축해도 ${digits(most)}자를 넘어 링크에 담을 수 없는 입력입니다. 파일로 보내면 '파일 열기'로 불러올 수 있습니다.`,
  saveInput: "입력을 파일로 저장",
  thisStep: "현재 단계",
  png: "PNG로 저장",
  steps: "여러 단계",
  from: "시작",
  to: "끝",
  gif: "GIF로 저장",
  csv: "CSV로 저장",
  gifAbout: (most) => `GIF에는 구간에서 고르게 뽑은 단계가 최대 ${digits(most)}개 들어갑니다.`,
  badRange: (last) => `시작과 끝은 0~${digits(last)} 사이여야 하고, 시작이 끝보다 클 수 없습니다.`,
  csvTooLarge: (step) => `${digits(step)}단계 이후로는 CSV가 500MB를 넘습니다. 구간을 줄여 주세요.`,
};

export const shareWords = translated(en, ko);
