import { digits } from "../../../wording.js";
import { translated } from "../../app/language.js";

const en = {
  title: "Share and export",
  link: "Link",
  linkAbout: "Opens this input at this step, in this view.",
  embed: "Embed the player",
  copyEmbed: "Copy the <iframe>",
  localLink:
    "This page is open on your own machine, so others can only use a link from a published copy.",
  tooLarge: (most: number) =>
    `This input is too large for a link: compressed, it would pass ${digits(most)} characters. Send it as a file, which Open file reads.`,
  saveInput: "Save the input as a file",
  whichSite: "Which suits your blog",
  sites: [
    {
      site: "velog, GitHub",
      suits: "They drop iframes. Use a picture, a GIF or the Markdown table.",
    },
    { site: "Naver Blog", suits: "Use a picture or a GIF." },
    {
      site: "Tistory, your own site",
      suits: "In HTML mode, the iframe lets readers step through.",
    },
  ],
  forPosts: "Pictures and tables",
  thisStep: "This step",
  sideBySide: "Side by side",
  moving: "Animated",
  table: "As a table",
  copyImage: "Copy image",
  copyTable: "Copy as Markdown",
  step: "Step",
  picture: "The picture that was made",
  ifNotSaved: "If no file was saved, press and hold the picture, or right-click it, to save it.",
  pasteIt: "This picture is on the clipboard. Paste it into your post.",
  notCopied:
    "This browser would not copy the picture. Press and hold it, or right-click it, to copy or save it.",
  whileHidden: "While the answer is hidden, exports end at the current step.",
  sampled: (count: number, first: number, last: number) =>
    `${digits(count)} of the steps from ${digits(first)} to ${digits(last)}`,
  png: "Save as PNG",
  steps: "A range of steps",
  from: "From",
  to: "To",
  gif: "Save as GIF",
  csv: "Save as CSV",
  sampling: (sheet: number, table: number, gif: number) =>
    `A long range is sampled: ${sheet} steps side by side, ${table} in Markdown and ${gif} in a GIF.`,
  badRange: (last: number) => `Give two steps from 0 to ${digits(last)}, the earlier first.`,
  csvTooLarge: (step: number) =>
    `The CSV would pass 500 MB after step ${digits(step)}. Choose a shorter range.`,
};

const ko: typeof en = {
  title: "공유와 내보내기",
  link: "링크",
  linkAbout: "현재 입력과 단계, 화면이 그대로 열립니다.",
  embed: "플레이어 넣기",
  copyEmbed: "<iframe> 복사",
  localLink:
    "다만 이 주소는 내 컴퓨터에서만 열립니다. 공유할 링크는 배포된 페이지에서 만들어 주세요.",
  tooLarge: (most) =>
    `압축해도 ${digits(most)}자를 넘어 링크에 담을 수 없는 입력입니다. 파일로 보내면 '파일 열기'로 불러올 수 있습니다.`,
  saveInput: "입력을 파일로 저장",
  whichSite: "블로그마다 맞는 방법",
  sites: [
    { site: "velog, GitHub", suits: "iframe이 지워집니다. 그림이나 GIF, 마크다운 표를 쓰세요." },
    { site: "네이버 블로그", suits: "그림이나 GIF를 쓰세요." },
    {
      site: "티스토리, 개인 사이트",
      suits: "HTML 모드로 iframe을 넣으면 독자가 직접 넘겨 볼 수 있습니다.",
    },
  ],
  forPosts: "그림과 표",
  thisStep: "현재 단계",
  sideBySide: "한 장에 나란히",
  moving: "움직이는 그림",
  table: "표",
  copyImage: "이미지 복사",
  copyTable: "마크다운으로 복사",
  step: "단계",
  picture: "방금 만든 그림",
  ifNotSaved: "파일이 저장되지 않았다면 그림을 길게 누르거나 우클릭해서 저장하세요.",
  pasteIt: "이 그림을 복사했습니다. 글에 바로 붙여 넣으세요.",
  notCopied:
    "이 브라우저에서는 그림을 바로 복사할 수 없습니다. 그림을 길게 누르거나 우클릭해서 복사하거나 저장하세요.",
  whileHidden: "정답을 가린 동안에는 현재 단계까지만 내보냅니다.",
  sampled: (count, first, last) => `${digits(first)}~${digits(last)}단계 중 ${digits(count)}개`,
  png: "PNG로 저장",
  steps: "여러 단계",
  from: "시작",
  to: "끝",
  gif: "GIF로 저장",
  csv: "CSV로 저장",
  sampling: (sheet, table, gif) =>
    `구간이 길면 단계를 고르게 뽑아 그림 한 장에는 ${sheet}개, 마크다운 표에는 ${table}개, GIF에는 ${gif}개까지 담습니다.`,
  badRange: (last) => `시작과 끝은 0~${digits(last)} 사이여야 하고, 시작이 끝보다 클 수 없습니다.`,
  csvTooLarge: (step) => `${digits(step)}단계 이후로는 CSV가 500MB를 넘습니다. 구간을 줄여 주세요.`,
};

export const shareWords = translated(en, ko);
