// The checker's words, apart from those about one problem.

import { counted, digits } from "../../../wording.js";
import { translated } from "../../app/language.js";

const en = {
  intro: "Paste your solution just as you submitted it, and get the smallest input that breaks it.",
  solution: "Your solution",
  placeholder: "JavaScript, Python, Java or C++",
  language: "Language",
  problem: "Problem",
  automatic: (found?: string): string => (found ? `Auto: ${found}` : "Auto"),
  check: "Check",
  getFile: "Download the check file",
  stop: "Stop",
  openFile: "Open file",
  staysHere: "Your code never leaves this browser.",
  notSaved: "This browser is not keeping your draft, so keep a copy of it.",
  edited: "The code has changed since this result.",

  progress: "Progress of the check",
  downloading: (percent: number) => `Downloading Python (13 MB, only once): ${percent}%`,
  starting: "Starting…",
  searching: (passed: number, kind: string) => `${digits(passed)} right so far. Now: ${kind}`,
  shrinking: "Found a counterexample. Making it smaller…",
  diagnosing: "Comparing with known mistakes…",
  waiting: (seconds: number) => ` (${seconds} s)`,

  empty: "Paste a solution or open a file first.",
  tooLong: "That is too long to be a solution. The limit is 200,000 characters.",
  unreadable: "That file could not be read.",
  stopped: "Stopped before a verdict.",
  couldNotRun: "The check could not run. If you are offline, connect and try again.",
  needsSite:
    "Python needs 13 MB of files that this one-file page does not have. Open gridstep from a web server, for example with npm start. JavaScript, Java and C++ work here.",
  cannotJudge: "Cannot be checked here",
  needsModule: (name: string) =>
    `Your solution uses ${name}, which is not available in the browser. That says nothing about whether it is right.`,

  wrong: "Wrong answer",
  crashed: "Crashed",
  doesNotStart: "It does not run",
  returnedNothing: "It returned nothing. Is a return missing on this path?",
  slow: "Too slow here",
  outOfMemory: "Out of memory here",
  passed: "No counterexample found",
  counterexample: (size: string) => `It fails on ${size}.`,
  notMinimal: "Time ran out while shrinking, so a smaller counterexample may exist.",
  yourAnswer: "Your answer",
  rightAnswer: "Right answer",
  play: "Play this input",
  line: (line: number) => `Line ${line}`,
  failedToLoad: "Your code failed before solution was called.",
  noSolution: "Your code has no function named solution. Is the language right?",
  tooDeep: "The recursion went too deep. The judge's limit may differ from this browser's.",
  timedOut: (size: string, seconds: number) => `No answer after ${seconds} s on ${size}.`,
  ranOutOfMemory: (size: string) => `It used up the memory or the stack on ${size}.`,
  endless: "On an input this small, look for a loop that never ends or memory that keeps growing.",
  notTheJudge:
    "This browser is not the judge, whose machine and tests differ, so your solution may still pass there.",
  rightBefore: (count: number) => `It was right on ${counted(count, "other case")}.`,
  rightOnAll: (count: number) =>
    `Right on all ${digits(count)} cases tried. This is not a proof: the judge has other tests.`,
  someOf: (passed: number, count: number) => `${digits(passed)} of ${digits(count)}`,
  timeShared: "Each kind of case has a time limit, so some were left untried.",
  habits: {
    "returns-text": "It returns its answer as a string, which the judge may not accept.",
    "prints-much": "It prints a lot. The judge limits output, so remove that before you submit.",
  },

  likelyMistake: "Likely mistake",
  agreement: (agreed: number, tried: number) =>
    `A solution with this mistake does the same as yours on ${agreed} of ${tried} inputs.`,
  noMistake: "None of the known mistakes matches your solution's answers.",
  addAsTest: "Add it as a test on the judge's site",
  copy: "Copy",
  copyOne: (name: string) => `Copy ${name}`,
  copyAll: "Copy all",
  printed: "What it printed",
  printedStart: (count: number) => `What it printed (the first ${digits(count)} characters)`,

  runItYourself: "Run it on your machine",
  fileHolds: (name: string) =>
    `${name} holds your code and a few thousand cases. Compile and run it, or paste it into an online compiler:`,
  thenPaste:
    "It prints the first input that fails. Paste that into the Input tab to watch it, and enter your answer below to look for the mistake.",
  copyFile: "Copy the file's text",

  guessTitle: "Only have a wrong answer?",
  guessLabel: "For the input on the stage, my answer was",
  guess: "Look up",
  notAnInteger: "Enter a whole number.",
  guessIsRight: "That is the right answer.",
  guessTooLarge: "This input is too far past the judge's limits to try the mistakes on.",
  guessNone: "No known mistake gives that answer on this input.",
  guessSome: (count: number) =>
    `${counted(count, "known mistake gives", "known mistakes give")} that answer. One input is only a hint.`,
};

export const words = translated(en, {
  intro: "제출한 코드를 그대로 붙여 넣으면 그 코드가 틀리는 가장 작은 반례를 찾아 드립니다.",
  solution: "내 풀이",
  placeholder: "JavaScript, Python, Java, C++",
  language: "언어",
  problem: "문제",
  automatic: (found) => (found ? `자동: ${found}` : "자동"),
  check: "반례 찾기",
  getFile: "검사 파일 내려받기",
  stop: "중지",
  openFile: "파일 열기",
  staysHere: "코드는 이 브라우저 밖으로 나가지 않습니다.",
  notSaved: "이 브라우저에는 코드가 저장되지 않으니 따로 보관하세요.",
  edited: "이 결과가 나온 뒤에 코드가 바뀌었습니다.",

  progress: "검사 진행률",
  downloading: (percent) => `Python을 내려받는 중 (처음 한 번, 13 MB): ${percent}%`,
  starting: "준비하는 중…",
  searching: (passed, kind) => `${digits(passed)}개 통과. 검사 중: ${kind}`,
  shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
  diagnosing: "자주 하는 실수와 비교하는 중…",
  waiting: (seconds) => ` (${seconds}초째)`,

  empty: "먼저 풀이를 붙여 넣거나 파일을 여세요.",
  tooLong: "풀이라고 보기에는 너무 깁니다. 200,000자까지 가능합니다.",
  unreadable: "파일을 읽지 못했습니다.",
  stopped: "결과가 나오기 전에 중지했습니다.",
  couldNotRun: "검사를 실행하지 못했습니다. 오프라인이라면 연결한 뒤 다시 시도하세요.",
  needsSite:
    "Python을 실행하려면 이 단일 파일 페이지에 없는 13 MB의 파일이 필요합니다. npm start 등으로 웹 서버에서 gridstep을 여세요. JavaScript, Java, C++는 여기서도 됩니다.",
  cannotJudge: "여기서는 검사할 수 없습니다",
  needsModule: (name) =>
    `풀이에서 쓰는 ${name} 모듈은 브라우저에서 사용할 수 없습니다. 풀이가 틀렸다는 뜻은 아닙니다.`,

  wrong: "오답",
  crashed: "런타임 에러",
  doesNotStart: "실행되지 않는 코드",
  returnedNothing: "아무 값도 반환하지 않았습니다. 이 경우에 return이 빠지지 않았는지 확인하세요.",
  slow: "브라우저에서 시간 초과",
  outOfMemory: "브라우저에서 메모리 초과",
  passed: "반례를 찾지 못했습니다",
  counterexample: (size) => `반례: ${size}`,
  notMinimal: "줄이는 도중에 시간이 다 되어, 더 작은 반례가 있을 수 있습니다.",
  yourAnswer: "내 답",
  rightAnswer: "정답",
  play: "이 입력 재생",
  line: (line) => `${line}번째 줄`,
  failedToLoad: "solution을 호출하기 전에 오류가 났습니다.",
  noSolution: "코드에 solution 함수가 없습니다. 언어가 맞는지도 확인하세요.",
  tooDeep: "재귀가 너무 깊습니다. 채점 서버의 한도는 이 브라우저와 다를 수 있습니다.",
  timedOut: (size, seconds) => `${seconds}초 안에 답이 나오지 않았습니다. 입력: ${size}`,
  ranOutOfMemory: (size) => `메모리나 스택이 부족했습니다. 입력: ${size}`,
  endless: "아주 작은 입력이므로 무한 루프나 끝없이 늘어나는 메모리를 의심해 보세요.",
  notTheJudge: "채점 서버는 이 브라우저와 성능도 테스트도 다르므로, 실제로는 통과할 수도 있습니다.",
  rightBefore: (count) => `다른 입력 ${digits(count)}개는 맞혔습니다.`,
  rightOnAll: (count) =>
    `시도한 입력 ${digits(count)}개를 모두 맞혔습니다. 채점 서버의 테스트는 다르므로 정답이라는 증명은 아닙니다.`,
  someOf: (passed, count) => `${digits(passed)} / ${digits(count)}`,
  timeShared: "종류마다 시간 제한이 있어 일부 입력은 시도하지 않았습니다.",
  habits: {
    "returns-text": "답을 문자열로 반환합니다. 채점 서버에서는 오답 처리될 수 있습니다.",
    "prints-much": "출력이 많습니다. 출력 크기 초과가 날 수 있으니 제출하기 전에 지우세요.",
  },

  likelyMistake: "의심되는 실수",
  agreement: (agreed, tried) =>
    `입력 ${tried}개 ${agreed === tried ? "모두" : `중 ${agreed}개`}에서 이 실수를 한 풀이와 결과가 같습니다.`,
  noMistake: "알려진 실수 중에는 이 풀이와 답이 일치하는 것이 없습니다.",
  addAsTest: "프로그래머스에 테스트 케이스로 추가하기",
  copy: "복사",
  copyOne: (name) => `${name} 복사`,
  copyAll: "모두 복사",
  printed: "출력 내용",
  printedStart: (count) => `출력 내용 (처음 ${digits(count)}자)`,

  runItYourself: "내 컴퓨터에서 실행하세요",
  fileHolds: (name) =>
    `${name} 파일에 내 코드와 수천 개의 입력이 들어 있습니다. 아래처럼 실행하거나 온라인 컴파일러에 붙여 넣으세요.`,
  thenPaste:
    "처음으로 틀리는 입력이 출력됩니다. 입력 탭에 붙여 넣어 재생해 보고, 아래에 내 답을 적어 실수를 찾아보세요.",
  copyFile: "파일 내용 복사",

  guessTitle: "틀린 답만 알고 있나요?",
  guessLabel: "지금 보고 있는 입력에서 내 코드가 낸 답",
  guess: "실수 찾기",
  notAnInteger: "정수를 입력하세요.",
  guessIsRight: "정답입니다.",
  guessTooLarge: "문제의 제한보다 훨씬 큰 입력이라 실수를 대입해 볼 수 없습니다.",
  guessNone: "알려진 실수 중에는 이 입력에서 그 답을 내는 것이 없습니다.",
  guessSome: (count) =>
    `그 답을 내는 실수가 ${count}가지 있습니다. 입력 하나로는 단정할 수 없습니다.`,
});
