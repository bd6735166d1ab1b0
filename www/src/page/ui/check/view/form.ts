// The learner's side of the panel: the solution, its language and its problem. Every change is
// saved as the draft.

import { watch } from "../../../app/state.js";
import { fill, h, setText } from "../../../lib/dom.js";
import { type CodeLanguage, detectLanguage, detectProblem, LANGUAGE_NAMES } from "../detect.js";
import { type Draft, LONGEST_SOURCE, recallDraft, rememberDraft } from "../draft.js";
import { PROBLEM_NAMES, wordsOf } from "../problems.js";
import { words } from "../words.js";
import { CodeBox } from "./editor.js";
import { note } from "./parts.js";

export class Form {
  private draft = recallDraft();
  private detected: Omit<Draft, "source"> = {};
  private isSaved = true;

  readonly editor = new CodeBox(this.draft.source, (source) => this.change({ source }));
  private readonly language = choice((value) => this.change({ language: value as CodeLanguage }));
  private readonly problem = choice((problem) => this.change({ problem }));
  readonly choices = h(
    "div",
    { className: "check-choices" },
    this.language.label,
    this.problem.label,
  );
  readonly footnote = note("");

  constructor(private readonly onChange: () => void) {
    watch(["language"], () => this.render());
  }

  submission(): Draft {
    const {
      source,
      language = this.detected.language,
      problem = this.detected.problem,
    } = this.draft;
    return { source, language, problem };
  }

  /** Takes another solution, and forgets what was overruled for the last. */
  replace(source: string): void {
    this.change({ language: undefined, problem: undefined });
    this.editor.setText(source);
  }

  /** Every edit does this too, but another tab may have stored its own draft since. */
  save(): void {
    this.isSaved = rememberDraft(this.draft);
  }

  private change(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.save();
    this.render();
    this.onChange();
  }

  private render(): void {
    const source = this.draft.source.slice(0, LONGEST_SOURCE);
    this.detected = {
      language: detectLanguage(source),
      problem: detectProblem(source, PROBLEM_NAMES),
    };
    const problems = Object.fromEntries(PROBLEM_NAMES.map((name) => [name, wordsOf(name).name]));
    this.language.show(
      words().language,
      LANGUAGE_NAMES,
      this.detected.language,
      this.draft.language,
    );
    this.problem.show(words().problem, problems, this.detected.problem, this.draft.problem);
    this.editor.describe(words().solution, words().placeholder, this.submission().language);
    setText(this.footnote, this.isSaved ? words().staysHere : words().notSaved);
  }
}

interface Choice {
  label: HTMLLabelElement;
  show(title: string, names: Record<string, string>, detected?: string, chosen?: string): void;
}

/** A list whose first option stands for whatever was detected. */
function choice(onChoose: (value: string | undefined) => void): Choice {
  const caption = h("span", { className: "heading" });
  const select = h("select", { onchange: () => onChoose(select.value || undefined) });
  return {
    label: h("label", {}, caption, select),
    show(title, names, detected = "", chosen = "") {
      setText(caption, title);
      const options = Object.entries({ "": words().automatic(names[detected]), ...names });
      fill(select, ...options.map(([value, name]) => h("option", { value }, name)));
      select.value = chosen;
    },
  };
}
