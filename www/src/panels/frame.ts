// What stands round the simulation: the header, the tabs, the problem's description and all the
// fixed wording of index.html.

import { byId, fillKeepingFocus, h, setText } from "../dom.js";
import { language, setLanguage, withLanguage } from "../language.js";
import { PROBLEMS } from "../problems.js";
import { showProblem } from "../session.js";
import { state, update, watch } from "../state.js";
import { toggleTheme } from "../theme.js";
import { words } from "../words.js";

/** `data-text` names the words for an element's text, and `data-label` those for its label. */
export function translatePage(): void {
  withLanguage(() => {
    const text: Record<string, unknown> = words();
    document.documentElement.lang = language();
    for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
      element.textContent = String(text[element.dataset.text ?? ""]);
    }
    for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
      element.ariaLabel = String(text[element.dataset.label ?? ""]);
      if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
      if (element instanceof HTMLInputElement) element.placeholder = element.ariaLabel;
    }
    byId("language").lang = language() === "ko" ? "en" : "ko";
    update({ language: language() });
  });
}

export function mountFrame(): void {
  byId("language").onclick = () => setLanguage(language() === "ko" ? "en" : "ko");
  byId("theme").onclick = toggleTheme;
  byId("help").onclick = () => void showHelp();
  for (const tab of ["input", "check"])
    byId(`${tab}-tab`).addEventListener("click", () => openTab(tab));
  watch(["problem", "language"], () => {
    showProblemTabs();
    const { title, statement, idea } = state.problem.words();
    document.title = `${title} · gridstep`;
    setText(byId("about-title"), title);
    setText(byId("about-statement"), statement);
    setText(byId("about-idea"), idea);
    byId<HTMLAnchorElement>("about-link").href = state.problem.judgeUrl;
  });
}

export async function showHelp(): Promise<void> {
  (await import("./help.js")).openHelp();
}

export function openTab(wanted: string): void {
  document.body.dataset.tab = wanted;
  for (const tab of ["input", "check"]) {
    byId(`${tab}-tab`).ariaPressed = String(tab === wanted);
    byId(`${tab}-panel`).hidden = tab !== wanted;
  }
}

function showProblemTabs(): void {
  const tabs = PROBLEMS.map((problem) => {
    const isShown = problem === state.problem;
    const onclick = (): void => void (isShown || showProblem(problem));
    return h(
      "button",
      { onclick, "aria-pressed": String(isShown), "data-key": problem.name },
      problem.words().tab,
    );
  });
  fillKeepingFocus(byId("problems"), ...tabs);
}
