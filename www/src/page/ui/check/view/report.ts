// What the workspace shows of a check, or of one run: the verdict, then three hints, each further
// than the last.

import type { Fix } from "../../../../checker/fix/diff.js";
import { type Failure, inputOf, type Report } from "../../../../checker/report.js";
import type { Tally } from "../../../../checker/search.js";
import { integerOf, isExhausted } from "../../../../checker/trial.js";
import { digits } from "../../../../wording.js";
import { type Child, h } from "../../../lib/dom.js";
import { teller, words } from "../words.js";
import {
  button,
  folded,
  mistakeCard,
  note,
  paragraph,
  preformatted,
  printedOutput,
  shortened,
  testCase,
  title,
  writtenArguments,
} from "./parts.js";
import { growthPlot } from "./plot.js";
import type { View } from "./results.js";

/** What a report's buttons do. */
export interface Actions {
  goToLine(line: number): void;
  play(report: Report): void;
  apply(fix: Fix): void;
}

export function message(text: string, detail?: string): View {
  return { content: [paragraph(text), detail && preformatted(detail)] };
}

export function reportView(report: Report, actions: Actions): View {
  const { problem = "", verdict, failure, blame, slowness, tallies } = report;
  const summary = teller().summary(report);
  const cautions = report.warnings.map((caution) =>
    h("p", { className: "check-caution", "data-caution": caution.code }, teller().caution(caution)),
  );
  const head = title(teller().title(report), failure && answers(failure));
  if (!failure) {
    const details =
      verdict === "passed" && tallies ? tallyTable(problem, tallies) : error(report, actions);
    return {
      verdict,
      line: blame?.line,
      content: [head, ...summary.map((text) => paragraph(text)), ...cautions, details],
    };
  }

  const input = inputOf(problem, failure);
  const trait = teller().trait(report);
  const line = teller().line(report);
  const hints = [
    [
      ...summary.map((text) => paragraph(text)),
      h(
        "div",
        { className: "check-aside" },
        h(
          "code",
          {},
          shortened(
            writtenArguments(input)
              .map(([, text]) => text)
              .join(", "),
          ),
        ),
        button(words().play, () => actions.play(report)),
      ),
      trait && note(trait),
      slowness?.growth && growthPlot(slowness.growth, teller().axis(problem, slowness.growth)),
    ],
    [
      line.length > 0 &&
        h(
          "div",
          { className: "check-aside" },
          paragraph(line.join(" ")),
          blame && lineButton(blame.line, actions),
        ),
      error({ ...report, blame: undefined }, actions),
      report.mistake && mistakeCard(problem, report.mistake),
    ],
    fixHint(report, actions),
  ];
  const items = hints
    .filter((hint) => hint.some(Boolean))
    .map((hint) => h("li", {}, h("div", { className: "check-stack" }, ...hint)));
  return {
    verdict,
    line: blame?.line,
    content: [
      head,
      h("ol", { className: "check-hints" }, ...items),
      ...cautions,
      ...printedOutput(failure.printed),
      testCase(input, failure.right),
    ],
  };
}

/** One input earns no verdict. */
export function runView(report: Report, actions: Actions): View {
  const { failure, walkthrough } = report;
  if (!failure) return { content: reportView(report, actions).content };
  const departure = walkthrough?.comparison?.departure;
  const heading = isExhausted(failure)
    ? words().ranOut
    : integerOf(failure) === failure.right
      ? words().ranRight
      : words().ranWrong;
  const line = "line" in failure.ending ? failure.ending.line : undefined;
  return {
    content: [
      title(heading, answers(failure)),
      error(
        { ...report, blame: line ? { line, evidence: "error", isSure: true } : undefined },
        actions,
      ),
      departure && paragraph(teller().slip(departure)),
      !walkthrough && note(words().untraceable),
      ...printedOutput(failure.printed),
    ],
  };
}

function fixHint(report: Report, actions: Actions): Child[] {
  const { fix } = report;
  const text = teller().fix(report);
  if (!fix) return [text && note(text)];
  const changed = fix.hunks
    .flatMap(({ removed, added }) => [...removed, ...added])
    .filter((code) => code.trim());
  const bare = (lines: string[]): string => lines.map((code) => code.trim()).join();
  const isIndentation = fix.hunks.every(({ removed, added }) => bare(removed) === bare(added));
  const margin = Math.min(...changed.map((code) => code.length - code.trimStart().length));
  const row = (kind: "del" | "ins", line: string, code: string): HTMLElement =>
    h(kind, {}, h("span", {}, line), code.slice(margin));
  const rows = fix.hunks.flatMap(({ line, removed, added }) => [
    ...removed.map((code, index) => row("del", `${line + index} −`, code)),
    ...added.map((code, index) => row("ins", `${line + index} +`, code)),
  ]);
  const apply = button(
    fix.isWhole ? words().apply : words().applyAndGoOn,
    () => actions.apply(fix),
    "primary",
  );
  return [
    paragraph(text, " ", h("span", { className: "check-note" }, words().tryFirst)),
    folded(
      "check-fix",
      words().showFix,
      h("pre", { tabIndex: 0 }, ...rows),
      isIndentation && note(words().onlyIndentation),
      apply,
    ),
  ];
}

function tallyTable(problem: string, tallies: Tally[]): HTMLElement {
  const row = ({ kind, passed, count }: Tally): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, teller().about(problem).kinds[kind]),
      h("td", {}, passed === count ? digits(count) : words().someOf(passed, count)),
    );
  return h("table", { className: "check-tallies" }, h("tbody", {}, ...tallies.map(row)));
}

function answers({ ending, right }: Failure): Child {
  const answer = (className: string, name: string, value: string): HTMLElement =>
    h("div", { className }, h("dt", {}, name), h("dd", {}, value));
  const { yourAnswer, rightAnswer } = teller().words;
  return (
    ending.how === "returned" &&
    h(
      "dl",
      { className: "check-answers" },
      answer("mine", yourAnswer, ending.shown),
      answer("true", rightAnswer, right),
    )
  );
}

function lineButton(line: number, actions: Actions): HTMLElement {
  return button(words().atLine(line), () => actions.goToLine(line));
}

function error(report: Report, actions: Actions): Child {
  const text = teller().error(report);
  return (
    Boolean(text) &&
    h(
      "div",
      { className: "check-error check-aside" },
      h("samp", {}, text),
      report.blame && lineButton(report.blame.line, actions),
    )
  );
}
