// What the panel shows when a check has ended.

import { unpack } from "../../../../engine/input.js";
import { digits } from "../../../../wording.js";
import { copyText } from "../../../app/clipboard.js";
import { type Child, h } from "../../../lib/dom.js";
import type { Result } from "../check.js";
import type { CheckerHost } from "../host.js";
import type { Compiler } from "../native/file.js";
import { wordsOf } from "../problems.js";
import { isSmall, type Tally, totalPassed } from "../search.js";
import type { Trial } from "../trial.js";
import { words } from "../words.js";
import {
  button,
  mistakeCard,
  note,
  paragraph,
  preformatted,
  printedOutput,
  testCase,
  title,
} from "./parts.js";

export interface Report {
  /** Absent where nothing has been said about the solution. */
  verdict?: "wrong" | "crashed" | "slow" | "passed";
  content: Child[];
}

/** What a report's buttons act on. */
export interface Surroundings {
  host: CheckerHost;
  selectLine(line: number): void;
}

export function message(text: string, detail?: string): Report {
  return { content: [paragraph(text), detail && preformatted(detail)] };
}

export function fileReport({ fileName, commands }: Compiler, file: string): Report {
  return {
    content: [
      title(words().runItYourself),
      paragraph(words().fileHolds(fileName)),
      preformatted(commands.join("\n")),
      paragraph(words().thenPaste),
      button(words().copyFile, () => copyText(file)),
    ],
  };
}

export function resultReport(problem: string, result: Result, around: Surroundings): Report {
  const { failure } = result;
  if (!failure) return { verdict: "passed", content: passed(problem, result) };

  const { ending } = failure;
  const size = wordsOf(problem).size(unpack(failure.input));
  const crashed = (...content: Child[]): Report => ({
    verdict: "crashed",
    content: [title(ending.how === "threw" ? words().crashed : words().doesNotStart), ...content],
  });
  switch (ending.how) {
    case "returned":
      return {
        verdict: "wrong",
        content: [
          title(words().wrong),
          paragraph(words().counterexample(size)),
          answers(ending.shown, failure.right),
          ["None", "undefined"].includes(ending.shown) && paragraph(words().returnedNothing),
          ...counterexample(failure, result, around.host),
        ],
      };
    case "threw":
      return crashed(
        paragraph(words().counterexample(size)),
        error(ending, around),
        ending.isTooDeep && note(words().tooDeep),
        ...counterexample(failure, result, around.host),
      );
    case "failed-to-load":
      return crashed(
        paragraph(words().failedToLoad),
        error(ending, around),
        ...printedOutput(failure),
      );
    case "no-solution":
      return crashed(paragraph(words().noSolution));
    case "needs-module":
      return {
        content: [title(words().cannotJudge), paragraph(words().needsModule(ending.module))],
      };
    case "out-of-time": {
      const what = words().timedOut(size, Math.round(failure.ms / 1000));
      return slow(words().slow, what, failure, result, around.host);
    }
    case "out-of-memory":
      return slow(words().outOfMemory, words().ranOutOfMemory(size), failure, result, around.host);
  }
}

function passed(problem: string, { tallies, habits }: Result): Child[] {
  const row = ({ kind, passed, count }: Tally): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, wordsOf(problem).kinds[kind]),
      h("td", {}, passed === count ? digits(count) : words().someOf(passed, count)),
    );
  return [
    title(words().passed),
    paragraph(words().rightOnAll(totalPassed(tallies))),
    ...[...habits].map((habit) => paragraph(h("strong", {}, words().habits[habit]))),
    h("table", { className: "check-tallies" }, h("tbody", {}, ...tallies.map(row))),
    tallies.some(({ passed, count }) => passed < count) && note(words().timeShared),
  ];
}

function slow(
  heading: string,
  what: string,
  trial: Trial,
  result: Result,
  host: CheckerHost,
): Report {
  const others = totalPassed(result.tallies);
  return {
    verdict: "slow",
    content: [
      title(heading),
      paragraph(what),
      paragraph(
        result.failedKind && isSmall(result.failedKind) ? words().endless : words().notTheJudge,
      ),
      others > 0 && note(words().rightBefore(others)),
      playButton(trial, host),
      ...testCase(trial),
      ...printedOutput(trial),
    ],
  };
}

function counterexample(
  trial: Trial,
  { isMinimal, diagnosis }: Result,
  host: CheckerHost,
): Child[] {
  const agreement = diagnosis && note(words().agreement(diagnosis.agreed, diagnosis.tried));
  const mistake = diagnosis
    ? mistakeCard(diagnosis, trial.input, host, agreement)
    : note(words().noMistake);
  return [
    !isMinimal && note(words().notMinimal),
    playButton(trial, host),
    // A crash's own message says more than that no known mistake matches.
    ...(diagnosis || trial.ending.how === "returned"
      ? [h("h3", {}, words().likelyMistake), mistake]
      : []),
    ...testCase(trial),
    ...printedOutput(trial),
  ];
}

function playButton({ input }: Trial, host: CheckerHost): HTMLElement {
  return button(words().play, () => host.show(input, { play: true }), "primary");
}

function answers(theirs: string, right: bigint): HTMLElement {
  const answer = (className: string, name: string, value: string): HTMLElement =>
    h("div", { className }, h("dt", {}, name), h("dd", {}, value));
  return h(
    "dl",
    { className: "check-answers" },
    answer("danger", words().yourAnswer, theirs),
    answer("good", words().rightAnswer, String(right)),
  );
}

function error(
  { message, line }: { message: string; line?: number },
  around: Surroundings,
): HTMLElement {
  const jump = line ? button(words().line(line), () => around.selectLine(line)) : undefined;
  return h("div", { className: "check-error" }, h("samp", {}, message), jump);
}
