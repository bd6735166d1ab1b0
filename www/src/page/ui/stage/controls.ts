// The scene's own buttons and fields, above the stage and above the list.

import type { Control, View } from "../../app/contract.js";
import { dismissNotice, notify } from "../../app/notice.js";
import { changeView } from "../../app/session.js";
import { state, watch } from "../../app/state.js";
import { byId, fillKeepingFocus, h } from "../../lib/dom.js";
import { showSpotlight } from "./stage.js";

export function mountControls(): void {
  watch(["scene", "language", "hidden"], () => {
    const controls = state.scene.controls(state.hidden);
    for (const home of ["stage", "list"]) {
      const own = controls.filter((control) => control.home === home);
      fillKeepingFocus(byId(`${home}-controls`), ...own.map(render));
    }
  });
}

function render(control: Control): HTMLElement {
  switch (control.kind) {
    case "choice": {
      const buttons = control.options.map(({ label, chosen, view }) => button(label, chosen, view));
      return h(
        "div",
        { className: "choice", role: "group", "aria-label": control.label },
        ...buttons,
      );
    }
    case "toggle":
      return button(control.label, control.on, control.view);
    case "field":
      return field(control);
  }
}

function button(label: string, pressed: boolean, view: View): HTMLElement {
  const onclick = (): void => void changeView(view).then(showSpotlight);
  return h("button", { onclick, "aria-pressed": String(pressed), "data-key": label }, label);
}

function field({ label, value, hint, read }: Control & { kind: "field" }): HTMLElement {
  const input = h("input", { value, placeholder: hint, autocomplete: "off", "data-key": label });
  input.onchange = () => {
    const result = read(input.value);
    input.setAttribute("aria-invalid", String(Boolean(result.problem)));
    dismissNotice();
    if (result.problem) notify(result.problem, "problem");
    else void changeView(result).then(showSpotlight);
  };
  return h("label", { className: "field" }, label, input);
}
