// Our own solution: out of sight unless it is asked for, and then in the learner's language.

import { canRun, LANGUAGE_NAMES } from "../../../../checker/source/detect.js";
import type { Listings } from "../../../app/contract.js";
import { state, watch } from "../../../app/state.js";
import { h, setText } from "../../../lib/dom.js";
import { plainListing } from "../../panels/listing.js";
import type { Form } from "../editor/form.js";
import { words } from "../words.js";

export function modelSolution(form: Form): HTMLElement {
  const [summary, code] = [h("summary"), h("pre", { tabIndex: 0 })];
  const details = h("details", { className: "check-model" }, summary, code);
  details.ontoggle = async () => {
    const { language = "python" } = form.entry();
    const name = LANGUAGE_NAMES[canRun(language) ? language : "java"] as keyof Listings;
    setText(code, details.open ? plainListing((await state.problem.listings())[name]) : "");
  };
  watch(["language"], () => setText(summary, words().ourSolution));
  watch(["problem"], () => details.removeAttribute("open"));
  return details;
}
