// What a run and a report mark in the editor: tinted lines, with values after them.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { h } from "../../../lib/dom.js";
import type { LineMark } from "./code-box.js";

export const setMarks = StateEffect.define<LineMark[]>();

class Values extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq({ text }: Values): boolean {
    return text === this.text;
  }

  toDOM(): HTMLElement {
    return h("span", { className: "line-values" }, this.text);
  }
}

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const wanted = effects.find((effect) => effect.is(setMarks))?.value as LineMark[] | undefined;
    if (!wanted) return shown.map(changes);
    const decorations = wanted
      .filter(({ line }) => line <= newDoc.lines)
      .flatMap(({ line, kind, values }) => {
        const { from, to } = newDoc.line(line);
        const tint = Decoration.line({ class: `line-${kind}` }).range(from);
        return values
          ? [tint, Decoration.widget({ widget: new Values(values), side: 1 }).range(to)]
          : [tint];
      });
    return Decoration.set(decorations, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
