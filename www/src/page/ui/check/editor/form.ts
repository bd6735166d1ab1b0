// The learner's side of the workspace: the solution, its language and its problem. The editor holds
// the draft of the problem that is on the stage, and every edit is saved.

import {
  type AnyLanguage,
  type CodeLanguage,
  canRun,
  detectLanguage,
  detectProblem,
  LANGUAGE_NAMES,
  LONGEST_SOURCE,
  languageName,
  PROBLEM_NAMES,
} from "../../../../checker/source/detect.js";
import { wantedTemplate } from "../../../app/arrival.js";
import { notify } from "../../../app/notice.js";
import { problemNamed, showProblem } from "../../../app/session.js";
import { state, watch } from "../../../app/state.js";
import { fill, h } from "../../../lib/dom.js";
import { teller, words } from "../words.js";
import { CodeBox } from "./code-box.js";
import { type Draft, recallDraft, rememberDraft } from "./drafts.js";
import { TEMPLATES } from "./templates.js";

export interface Entry {
  source: string;
  language: AnyLanguage | undefined;
  problem: string;
}

export class Form {
  /** Whose draft the editor holds. */
  private owner = state.problem.name;
  private draft = recallDraft(this.owner);
  private detected: { language?: AnyLanguage | undefined; problem?: string | undefined } = {};
  /** What could not be stored, so that a change of problem does not lose it. */
  private readonly unsaved = new Map<string, Draft>();

  readonly editor = new CodeBox((source) => this.edit(source));
  private readonly language = choice((value) => this.change({ language: value as CodeLanguage }));
  private readonly problem = choice((problem) => void this.take({ ...this.draft, problem }));
  readonly choices = h(
    "div",
    { className: "check-choices" },
    this.language.select,
    this.problem.select,
  );

  constructor(private readonly onChange: () => void) {
    this.editor.box.load(this.draft.source);
    if (wantedTemplate && canRun(wantedTemplate)) this.offerTemplate(wantedTemplate);
    // Before the editor sees it, since the new code may belong to the other problem's draft.
    this.editor.element.addEventListener("paste", (event) => this.paste(event), { capture: true });
    watch(["problem"], () => this.open(state.problem.name));
    watch(["language"], () => this.render());
    for (const sign of ["storage", "focus"]) addEventListener(sign, () => this.catchUp());
  }

  get isSaved(): boolean {
    return !this.unsaved.has(this.owner);
  }

  entry(): Entry {
    const {
      source,
      language = this.detected.language,
      problem = this.detected.problem ?? this.owner,
    } = this.draft;
    return { source, language, problem };
  }

  /** Takes other code, with nothing overruled, into the draft of its own problem. */
  async take(draft: Draft): Promise<void> {
    const problem =
      draft.problem ?? detectProblem(draft.source.slice(0, LONGEST_SOURCE)) ?? this.owner;
    this.open(problem);
    this.editor.box.setText(draft.source);
    this.change({ language: draft.language, problem: draft.problem });
    if (problem !== state.problem.name) await showProblem(problemNamed(problem));
  }

  /** Typed code may turn out to be for the other problem. */
  async settle(): Promise<void> {
    if (this.entry().problem !== this.owner) await this.take(this.draft);
  }

  async upgrade(): Promise<void> {
    await this.editor.upgrade();
    this.render();
  }

  /** A draft is the learner's own work, and stays. */
  private offerTemplate(language: CodeLanguage): void {
    const templates = TEMPLATES[this.owner];
    const { source } = this.draft;
    if (source.trim() === "" || Object.values(templates ?? {}).includes(source))
      void this.take({ source: templates?.[language] ?? "" });
    else notify(words().draftKept);
  }

  private open(problem: string): void {
    if (problem === this.owner) return;
    this.owner = problem;
    this.draft = this.unsaved.get(problem) ?? recallDraft(problem);
    this.editor.box.load(this.draft.source);
    this.render();
    this.onChange();
  }

  private paste(event: ClipboardEvent): void {
    const source = event.clipboardData?.getData("text/plain");
    if (!source || !this.editor.box.isAllSelected()) return;
    event.preventDefault();
    event.stopPropagation();
    void this.take({ source });
  }

  /** Another tab may have saved newer work. Taking it can be undone. */
  private catchUp(): void {
    const stored = recallDraft(this.owner);
    if (!this.isSaved || stored.source === this.draft.source) return;
    this.draft = stored;
    this.editor.box.setText(stored.source);
  }

  private edit(source: string): void {
    const wasChosenFor = this.detected;
    this.detect(source);
    const isOtherCode =
      source.trim() === "" ||
      wasChosenFor.language !== this.detected.language ||
      wasChosenFor.problem !== this.detected.problem;
    this.change({ source, ...(isOtherCode && { language: undefined, problem: undefined }) });
  }

  private change(changes: Partial<Draft>): void {
    const before = JSON.stringify(this.draft);
    this.draft = { ...this.draft, ...changes };
    if (JSON.stringify(this.draft) !== before) {
      if (rememberDraft(this.owner, this.draft)) this.unsaved.delete(this.owner);
      else this.unsaved.set(this.owner, this.draft);
    }
    this.render();
    // Not in the middle of the editor's own update.
    queueMicrotask(this.onChange);
  }

  private detect(whole: string): void {
    const source = whole.slice(0, LONGEST_SOURCE);
    this.detected = { language: detectLanguage(source), problem: detectProblem(source) };
  }

  private render(): void {
    this.detect(this.draft.source);
    const { language, problem } = this.detected;
    const problems = Object.fromEntries(
      PROBLEM_NAMES.map((name) => [name, teller().about(name).name]),
    );
    this.language.show(
      words().language,
      LANGUAGE_NAMES,
      language && languageName(language),
      this.draft.language,
    );
    this.problem.show(words().problem, problems, problem && problems[problem], this.draft.problem);
    const shown = this.entry().language;
    this.editor.box.describe(
      words().solution,
      words().placeholder,
      shown && canRun(shown) ? shown : undefined,
    );
  }
}

interface Choice {
  select: HTMLSelectElement;
  show(title: string, names: Record<string, string>, detected?: string, chosen?: string): void;
}

/** A list whose first option stands for whatever was detected. */
function choice(onChoose: (value: string | undefined) => void): Choice {
  const select = h("select", { onchange: () => onChoose(select.value || undefined) });
  return {
    select,
    show(title, names, detected, chosen = "") {
      select.ariaLabel = title;
      const options = Object.entries({
        "": detected ? words().automatic(detected) : `${title}: ${words().automatic()}`,
        ...names,
      });
      fill(select, ...options.map(([value, name]) => h("option", { value }, name)));
      select.value = chosen;
    },
  };
}
