// The box for the solution. It is a plain text area until CodeMirror has loaded, and stays one if
// that fails.

import { h } from "../../../lib/dom.js";
import type { CodeLanguage } from "../detect.js";

/** What both kinds of box can do. */
export interface TextBox {
  setText(text: string): void;
  describe(label: string, placeholder: string, language: CodeLanguage | undefined): void;
  selectLine(line: number): void;
}

export class CodeBox {
  readonly element = h("div", { className: "check-editor" });
  private readonly area = h("textarea", { spellcheck: false, autocapitalize: "off", wrap: "off" });
  private description: Parameters<TextBox["describe"]> = ["", "", undefined];
  private isUpgrading = false;
  private box = plainBox(this.area);

  constructor(
    text: string,
    private readonly onEdit: (text: string) => void,
  ) {
    this.area.value = text;
    this.area.oninput = () => onEdit(this.area.value);
    this.element.append(this.area);
  }

  /** Replaces the text, which counts as an edit. */
  setText(text: string): void {
    this.box.setText(text);
  }

  describe(...description: Parameters<TextBox["describe"]>): void {
    this.description = description;
    this.box.describe(...description);
  }

  selectLine(line: number): void {
    this.box.selectLine(line);
    this.element.scrollIntoView({ block: "nearest" });
  }

  async upgrade(): Promise<void> {
    if (this.isUpgrading) return;
    this.isUpgrading = true;
    const module = await import("./codemirror.js").catch(() => undefined);
    if (!module) return;
    this.box = module.replaceWithCodeMirror(this.area, this.onEdit);
    this.box.describe(...this.description);
  }
}

function plainBox(area: HTMLTextAreaElement): TextBox {
  return {
    setText(text) {
      area.value = text;
      area.dispatchEvent(new Event("input"));
    },
    describe(label, placeholder) {
      area.ariaLabel = label;
      area.placeholder = placeholder;
    },
    selectLine(line) {
      const lines = area.value.split("\n", line);
      const end = lines.join("\n").length;
      area.focus();
      area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    },
  };
}
