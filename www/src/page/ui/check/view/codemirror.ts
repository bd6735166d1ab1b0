// CodeMirror, with only the grammar of the language at hand. Tab is left to move the focus.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { CodeLanguage } from "../detect.js";
import type { TextBox } from "./editor.js";

const GRAMMARS: Record<CodeLanguage, () => Promise<Extension>> = {
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  python: async () => (await import("@codemirror/lang-python")).python(),
  java: async () => (await import("@codemirror/lang-java")).java(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
};

/** The panel takes this one, to start the check. */
const KEYS = [...defaultKeymap, ...historyKeymap].filter(({ key }) => key !== "Mod-Enter");

export function replaceWithCodeMirror(
  area: HTMLTextAreaElement,
  onEdit: (text: string) => void,
): TextBox {
  const [wording, grammar] = [new Compartment(), new Compartment()];
  const view = new EditorView({
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of(KEYS),
      wording.of([]),
      grammar.of([]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onEdit(state.doc.toString());
      }),
    ],
  });
  const hadFocus = document.activeElement === area;
  area.replaceWith(view.dom);
  if (hadFocus) view.focus();

  let shown: { label?: string; language?: CodeLanguage } = {};
  async function highlight(language: CodeLanguage | undefined): Promise<void> {
    const loaded = language ? await GRAMMARS[language]().catch(() => []) : [];
    if (shown.language === language) view.dispatch({ effects: grammar.reconfigure(loaded) });
  }

  return {
    setText(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, selection: { anchor: 0 } });
    },
    describe(label, hint, language) {
      const before = shown;
      shown = { label, language };
      if (language !== before.language) void highlight(language);
      if (label === before.label) return;
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      view.dispatch({ effects: wording.reconfigure([attributes, placeholder(hint)]) });
    },
    selectLine(line) {
      const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      const effects = EditorView.scrollIntoView(from, { y: "center" });
      view.dispatch({ selection: { anchor: to, head: from }, effects });
      view.focus();
    },
  };
}
