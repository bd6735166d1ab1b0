// `#verdict`, and the notes round it. What it shows is worded again when the language changes.

import type { Verdict } from "../../../../checker/report.js";
import { state, watch } from "../../../app/state.js";
import { type Child, fill, fillKeepingFocus, h, setText } from "../../../lib/dom.js";
import { words } from "../words.js";
import { button, note, paragraph } from "./parts.js";

export interface View {
  /** Absent where nothing has been said about the solution. */
  verdict?: Verdict;
  line?: number | undefined;
  content: Child[];
}

interface Shown {
  view: () => View;
  source: string | undefined;
  note?: () => string;
}

export class Results {
  private readonly notes = h("div", { className: "row" });
  private readonly verdict = h("div", { id: "verdict", className: "check-stack", role: "status" });
  readonly element = h("div", { className: "check-stack" }, this.notes, this.verdict);
  /** In one column the report is below the stage, so this stands by the editor and leads to it. */
  readonly signpost = button("", () => this.reveal(), "check-signpost");

  private readonly byProblem = new Map<string, Shown | undefined>();
  private undo: { source: string; action: () => void } | undefined;
  private editor = { source: "", isRunning: false };

  constructor() {
    watch(["language", "problem"], () => this.render());
  }

  private get shown(): Shown | undefined {
    return this.byProblem.get(state.problem.name);
  }

  get hasVerdict(): boolean {
    return this.verdict.dataset.verdict !== undefined;
  }

  /** `source` is the code that the view is about. */
  show(view: (() => View) | undefined, source?: string, problem = state.problem.name): void {
    this.byProblem.set(problem, view && { view, source });
    this.render();
  }

  reveal(): void {
    this.element.scrollIntoView({ block: "nearest" });
  }

  addNote(text: () => string): void {
    if (this.shown) this.shown.note = text;
    this.render();
  }

  /** For as long as the editor holds `source`. */
  offerUndo(source: string, action: () => void): void {
    this.undo = { source, action };
  }

  follow(source: string, isRunning: boolean): void {
    this.editor = { source, isRunning };
    this.renderNotes();
  }

  private render(): void {
    const { verdict, line, content = [] } = this.shown?.view() ?? {};
    const opened = [...this.verdict.querySelectorAll("details[open]")].map(
      ({ className }) => className,
    );
    fillKeepingFocus(this.verdict, ...content, this.shown?.note && note(this.shown.note()));
    for (const details of this.verdict.querySelectorAll("details"))
      details.open ||= opened.includes(details.className);
    for (const [name, value] of Object.entries({ line, verdict })) {
      if (value) this.verdict.dataset[name] = String(value);
      else delete this.verdict.dataset[name];
    }
    this.renderNotes();
  }

  private renderNotes(): void {
    const { shown, undo, editor } = this;
    const isStale = shown?.source !== undefined && shown.source !== editor.source;
    const heading =
      this.verdict.querySelector("h2")?.textContent ?? (editor.isRunning ? words().checking : "");
    const { line } = this.verdict.dataset;
    setText(
      this.signpost,
      heading && `${heading}${line ? ` · ${words().atLine(Number(line))}` : ""} ↓`,
    );
    this.verdict.ariaBusy = String(editor.isRunning);
    // A fix is a whole file, and would undo what was typed since.
    for (const apply of this.verdict.querySelectorAll<HTMLButtonElement>(".check-fix button"))
      apply.disabled = isStale;
    if (undo?.source === editor.source)
      fill(this.notes, note(words().applied), button(words().undo, undo.action));
    else if (isStale) fill(this.notes, note(words().edited));
    else fill(this.notes, !shown && !editor.isRunning && paragraph(words().intro));
  }
}
