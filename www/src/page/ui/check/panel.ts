// The checker's tab: takes a solution, starts and stops its check, and shows the report.

import { decodeFile } from "../../../engine/decode.js";
import { watch } from "../../app/state.js";
import { fill, h, setText } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { check, type Runner } from "./check.js";
import type { CodeLanguage } from "./detect.js";
import { LONGEST_SOURCE } from "./draft.js";
import type { CheckerHost } from "./host.js";
import { type Compiler, CPP, JAVA } from "./native/file.js";
import { JAVASCRIPT, PYTHON } from "./runners.js";
import { Form } from "./view/form.js";
import { guessSection } from "./view/guess.js";
import { button, note, paragraph } from "./view/parts.js";
import { ProgressView } from "./view/progress.js";
import { fileReport, message, type Report, resultReport } from "./view/report.js";
import { words } from "./words.js";

const METHODS: Record<CodeLanguage, Runner | Compiler> = {
  javascript: JAVASCRIPT,
  python: PYTHON,
  java: JAVA,
  cpp: CPP,
};

/** A report, to be made again in the other language. */
type Wording = () => Report;

export function mountChecker(panel: HTMLElement, host: CheckerHost): void {
  panel.append(new Panel(host).element);
}

class Panel {
  private readonly form = new Form(() => this.renderControls());
  private readonly progress = new ProgressView();
  private readonly intro = paragraph();
  private readonly checkButton = h("button", { id: "check", className: "primary" });
  private readonly stopButton = button("", () => this.running?.abort());
  private readonly openButton = button("", () => this.file.click());
  private readonly file = h("input", { id: "solution-file", type: "file", hidden: true });
  private readonly editedNote = note("");
  private readonly verdict = h("div", { id: "verdict", className: "check-stack", role: "status" });
  readonly element = h("div", { className: "checker check-stack" });

  private running: AbortController | undefined;
  private opening: Promise<void> | undefined;
  private shown: { wording: Wording; source: string } | undefined;

  constructor(private readonly host: CheckerHost) {
    const { form, checkButton, stopButton, openButton, file } = this;
    fill(
      this.element,
      this.intro,
      form.editor.element,
      form.choices,
      h("div", { className: "row" }, checkButton, openButton, stopButton, file),
      form.footnote,
      this.progress.element,
      this.editedNote,
      this.verdict,
      guessSection(host),
    );
    file.accept = ".js,.mjs,.cjs,.py,.java,.cpp,.cc,.cxx,.txt";
    file.onchange = () => {
      this.opening = this.open(file.files?.[0]);
      file.value = "";
    };
    checkButton.onclick = () => this.submit();
    form.editor.element.onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) checkButton.click();
    };
    host.onOpen(() => form.editor.upgrade());
    watch(["language"], () => this.render());
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    this.running?.abort();
    this.show(undefined);
    // No character takes more than four bytes.
    if (file.size > 4 * LONGEST_SOURCE) return this.show(() => message(words().tooLong));
    try {
      this.form.replace(await decodeFile(file));
    } catch {
      this.show(() => message(words().unreadable));
    }
  }

  private async submit(): Promise<void> {
    await this.opening;
    if (this.running) return;
    this.form.save();
    const { source, language = "javascript", ...found } = this.form.submission();
    const problem = found.problem ?? this.host.currentInput()?.problem;
    const method = METHODS[language];

    if (!source.trim() || !problem) return this.show(() => message(words().empty));
    if (source.length > LONGEST_SOURCE) return this.show(() => message(words().tooLong));
    if (method === PYTHON && IS_SINGLE_FILE) return this.show(() => message(words().needsSite));
    if ("runtime" in method) return this.show(await this.run(problem, source, method), source);

    const file = method.write(problem, source);
    download(method.fileName, new Blob([file], { type: "text/plain" }));
    this.show(() => fileReport(method, file));
  }

  private async run(problem: string, source: string, runner: Runner): Promise<Wording> {
    this.running = new AbortController();
    const { signal } = this.running;
    this.show(undefined);
    try {
      const result = await this.progress.follow(problem, (report) =>
        check({ problem, source }, runner, report, signal),
      );
      const selectLine = (line: number): void => this.form.editor.selectLine(line);
      return () => resultReport(problem, result, { host: this.host, selectLine });
    } catch (error) {
      if (signal.aborted) return () => message(words().stopped);
      return () => message(words().couldNotRun, String(error));
    } finally {
      if (document.activeElement === this.stopButton) this.checkButton.focus();
      this.running = undefined;
    }
  }

  private show(wording: Wording | undefined, source = this.form.submission().source): void {
    this.shown = wording && { wording, source };
    this.render();
    // No further than the explanation, so that the code stays in view where there is room.
    const gist =
      this.verdict.querySelector(".check-mistake") ?? this.verdict.querySelector(".primary");
    if (wording) (gist ?? this.verdict).scrollIntoView({ block: "nearest" });
  }

  private render(): void {
    const report = this.shown?.wording();
    fill(this.verdict, ...(report?.content ?? []));
    if (report?.verdict) this.verdict.dataset.verdict = report.verdict;
    else delete this.verdict.dataset.verdict;
    this.renderControls();
  }

  private renderControls(): void {
    const { source, language = "javascript" } = this.form.submission();
    setText(this.intro, words().intro);
    setText(this.checkButton, "runtime" in METHODS[language] ? words().check : words().getFile);
    setText(this.stopButton, words().stop);
    setText(this.openButton, words().openFile);
    setText(this.editedNote, words().edited);
    // Not `disabled`, which would take the keyboard's focus away.
    this.checkButton.ariaDisabled = String(this.running !== undefined);
    this.stopButton.hidden = !this.running;
    this.editedNote.hidden = !this.verdict.dataset.verdict || this.shown?.source === source;
  }
}
