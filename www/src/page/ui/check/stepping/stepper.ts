// Puts a report's input on the stage with the learner's run over it, and keeps the editor's marks,
// the table and the printed output on the step that the player is at.

import { inputOf, type Report, stepOf } from "../../../../checker/report.js";
import type { Walkthrough } from "../../../../checker/trace/walkthrough.js";
import { type Input, isSameInput } from "../../../../engine/input.js";
import type { Overlay } from "../../../app/contract.js";
import { changeLens, problemNamed, show, trueStep } from "../../../app/session.js";
import { state, watch } from "../../../app/state.js";
import { byId, fillKeepingFocus, h } from "../../../lib/dom.js";
import { watchStep } from "../../panels/step.js";
import { play, seek } from "../../player/player.js";
import type { LineMark } from "../editor/code-box.js";
import type { Form } from "../editor/form.js";
import { words } from "../words.js";
import { InputPicker } from "./input-picker.js";
import { type Pace, pacesOf, partingStep } from "./paces.js";
import { StepsCard } from "./steps-card.js";

const MOST_VALUES_A_LINE = 4;

interface Walk {
  walkthrough: Walkthrough;
  overlay: Overlay | undefined;
  paces: [Pace, Pace];
  pace: Pace;
}

export class Stepper {
  private shown:
    | { report: Report; source: string | undefined; input: Input | undefined; walk?: Walk }
    | undefined;
  private readonly picker = new InputPicker();
  private readonly card = new StepsCard();
  /** Reports come faster than the stage can take them. */
  private staging = Promise.resolve();

  constructor(private readonly form: Form) {
    watch(["tab", "source"], () => queueMicrotask(() => this.inTurn(() => this.fitLens())));
    watch(["lens", "language"], () => this.renderPaces());
    watchStep(() => this.renderStep());
  }

  clear(): void {
    this.shown = undefined;
    void this.inTurn(() => this.fitLens());
  }

  /** A later report of the same check leaves the stage alone, unless it brings the run. */
  show(report: Report, source: string | undefined): Promise<void> {
    return this.inTurn(async () => {
      const { problem = "", failure, walkthrough } = report;
      const isNew = failure !== this.shown?.report.failure;
      const input = failure && inputOf(problem, failure);
      const shown = { ...(isNew ? {} : this.shown), report, source, input };
      this.shown = shown;
      if (input && report.verdict !== "unchecked") this.picker.offer(input);
      if (input && isNew && !isSameInput(input, state.source.input))
        await show({ source: { input }, hidden: false });
      if (input && isNew && !state.lens) seek(stepOf(report) ?? state.scene.lastStep);
      if (input && walkthrough && !shown.walk) {
        const { comparison } = walkthrough;
        const overlay = comparison && (await problemNamed(problem).overlay(input, comparison));
        const fallbackStep =
          stepOf(report) ?? (report.verdict === "unchecked" && comparison ? 0 : trueStep());
        const paces = pacesOf({ walkthrough, overlay, fallbackStep });
        shown.walk = {
          walkthrough,
          overlay,
          paces,
          pace: paces[walkthrough.part && !comparison ? 1 : 0],
        };
      }
      await this.fitLens();
      this.markLines();
    });
  }

  play({ problem = "", failure }: Report): Promise<void> {
    return this.inTurn(async () => {
      const input = failure && inputOf(problem, failure);
      if (input && !isSameInput(input, state.source.input)) await show({ source: { input } });
      await this.fitLens();
      seek(0);
      play();
    });
  }

  markLines(): void {
    const { report, source } = this.shown ?? {};
    if (!report || source !== this.form.entry().source) return void this.form.editor.box.mark([]);
    const walk = this.walkOnStage();
    const visits =
      walk?.pace.visitsAt(state.step).flatMap((index) => walk.walkthrough.visits[index] ?? []) ??
      [];
    const values = new Map<number, string[]>();
    for (const { line, shown } of visits)
      values.set(line, [...new Set([...(values.get(line) ?? []), ...shown])]);
    const marks: LineMark[] = [...values].map(([line, all]) => ({
      line,
      kind: "ran",
      values: [
        ...(all.length > MOST_VALUES_A_LINE ? ["…"] : []),
        ...all.slice(-MOST_VALUES_A_LINE),
      ].join(", "),
    }));
    const current = walk?.pace.name === "line" ? visits.at(-1)?.line : undefined;
    const blamed = report.blame?.line;
    if (current) marks.push({ line: current, kind: "current" });
    if (blamed) marks.push({ line: blamed, kind: "blamed" });
    for (const line of report.unrun ?? []) marks.push({ line, kind: "unrun" });
    const isAtStart = !walk || state.step === Math.min(walk.pace.start, state.scene.lastStep);
    const changed = visits.findLast(({ shown }) => shown.length > 0)?.line;
    this.form.editor.box.mark(marks, current ?? (isAtStart ? blamed : undefined) ?? changed);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.staging.then(work);
    this.staging = done.catch(() => {});
    return done;
  }

  private walkOnStage(): Walk | undefined {
    const walk = this.shown?.walk;
    return walk && state.lens === walk.pace.lens ? walk : undefined;
  }

  /** The run is shown only in this tab, and only over its own input. */
  private async fitLens(cursor?: number): Promise<void> {
    const { input, walk } = this.shown ?? {};
    const pace =
      state.tab === "check" && input && isSameInput(input, state.source.input)
        ? walk?.pace
        : undefined;
    if (pace?.lens !== state.lens)
      await changeLens(pace?.lens, cursor ?? pace?.start ?? trueStep());
  }

  private renderPaces(): void {
    const walk = this.walkOnStage();
    const buttons = (walk?.paces ?? []).map((pace) => {
      const onclick = (): void => {
        if (!walk) return;
        const visits = walk.pace.visitsAt(state.step);
        const visit = visits.at(walk.pace.name === "line" ? -1 : 0);
        const cursor =
          state.step === walk.pace.start || visit === undefined ? pace.start : pace.cursorOf(visit);
        walk.pace = pace;
        void this.inTurn(() => this.fitLens(cursor));
      };
      const label = words().paces[pace.name === "step" ? state.problem.name : pace.name];
      return h(
        "button",
        { onclick, "aria-pressed": String(pace === walk?.pace), "data-key": pace.name },
        label,
      );
    });
    fillKeepingFocus(
      byId("my-pace"),
      walk &&
        h("div", { className: "choice", role: "group", "aria-label": words().pace }, ...buttons),
    );
    const cursorOf = (step: number): number =>
      walk?.pace.name === "line"
        ? Math.max(walk.walkthrough.comparison?.steps.indexOf(step) ?? 0, 0)
        : step;
    this.card.showTable(walk?.overlay?.table(), partingStep(walk?.walkthrough.comparison), (step) =>
      seek(cursorOf(step)),
    );
    this.card.reserveForPrinting(walk?.walkthrough.visits.some(({ printed }) => printed) ?? false);
    this.renderStep();
  }

  private renderStep(): void {
    const walk = this.walkOnStage();
    const visits = walk?.pace.visitsAt(state.step).slice(walk.pace.name === "line" ? -1 : 0) ?? [];
    this.card.showStep(
      walk?.pace.stepAt(state.step),
      visits.map((index) => walk?.walkthrough.visits[index]?.printed).join(""),
    );
    this.markLines();
  }
}
