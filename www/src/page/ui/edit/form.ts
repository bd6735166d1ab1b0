// The panel round an editor's fields. It guards what was typed: a text stays in its field while it
// is being written, while it waits its turn, and after it was refused.

import type { InputError } from "../../../engine/errors.js";
import { byId, type Child, h } from "../../lib/dom.js";
import { editWords } from "../../problems/edit-words.js";
import { patch } from "./patch.js";
import { describeFormRefusal } from "./words.js";

export const panel = byId("editor");

export class Form {
  private readonly head = h("div", { className: "card-head" });
  private readonly body = h("div", { className: "edit-body" });
  /** Last, so that a refusal moves no button from under the pointer. */
  private readonly alert = h("div", { className: "edit-alert", role: "alert" });
  private readonly listening = new AbortController();
  /** The field with a text that has not been handed over yet. */
  private typing: HTMLInputElement | undefined;
  /** `over` is the value that the refused text was to replace. */
  private readonly refused = new Map<HTMLInputElement, { error: InputError; over: string }>();
  /** Why the last edit that came from no field was refused. */
  private refusedAction: InputError | undefined;

  constructor(private readonly refresh: () => void) {
    const options = { signal: this.listening.signal, capture: true };
    const track = ({ type, target }: Event): void => {
      this.typing = type === "input" && target instanceof HTMLInputElement ? target : undefined;
    };
    for (const type of ["input", "change", "blur"]) panel.addEventListener(type, track, options);
    // Safari leaves the focus in a field when a button is pressed.
    const handOver = ({ target }: Event): void => {
      if (target !== this.typing) this.typing?.blur();
    };
    addEventListener("click", handOver, options);
    panel.replaceChildren(this.head, this.body, this.alert);
    panel.hidden = false;
  }

  close(): void {
    this.listening.abort();
    if (panel.contains(document.activeElement)) byId("edit").focus();
    panel.hidden = true;
  }

  /** Notes what came of an edit, and the field that it was typed into, if any. */
  report(field: HTMLInputElement | undefined, error?: InputError): void {
    this.refusedAction = field ? undefined : error;
    if (field && error) this.refused.set(field, { error, over: field.defaultValue });
    else if (field) this.refused.delete(field);
  }

  forgetRefusals(): void {
    this.refused.clear();
    this.refusedAction = undefined;
  }

  /** Hands the refused texts over again: a target that was off the grid may be on it by now. */
  retry(): void {
    for (const field of this.refused.keys())
      if (field !== this.typing) field.dispatchEvent(new Event("change"));
  }

  /** Leads to a text that is still refused, and tells whether there is one. */
  pointAtRefusal(): boolean {
    const [field] = this.refused.keys();
    field?.focus();
    return field !== undefined;
  }

  /** `isBusy` while edits wait their turn, so that the fields know more than `body` does. */
  show(head: Child[], body: Child[], isBusy: boolean): void {
    const focusedKey = this.body.querySelector<HTMLElement>(":focus")?.dataset.key;
    const isHeld = (field: Element): boolean =>
      isBusy || field === this.typing || this.isStillRefused(field);
    patch(this.head, head, isHeld);
    patch(this.body, body, isHeld);
    if (focusedKey) this.focus(focusedKey);
    for (const field of this.refused.keys()) {
      if (this.isStillRefused(field)) field.setAttribute("aria-invalid", "true");
      else this.refused.delete(field);
    }
    patch(this.alert, this.refusals(), isHeld);
  }

  focus(key: string): void {
    const control = this.body.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
    if (control !== document.activeElement) control?.focus();
  }

  /** Not once the field has gone, or its value was changed in another way. */
  private isStillRefused(field: Element): boolean {
    return (
      field instanceof HTMLInputElement &&
      field.isConnected &&
      this.refused.get(field)?.over === field.defaultValue
    );
  }

  private refusals(): Child[] {
    const revert = (): void => {
      this.forgetRefusals();
      this.refresh();
    };
    const ofFields = [...this.refused].map(([field, { error }]) =>
      h("p", {}, h("b", {}, `${field.getAttribute("aria-label")}: `), describeFormRefusal(error)),
    );
    return [
      ...ofFields,
      this.refusedAction && h("p", {}, describeFormRefusal(this.refusedAction)),
      ofFields.length > 0 &&
        h("button", { className: "quiet", onclick: revert }, editWords().revert),
    ];
  }
}
