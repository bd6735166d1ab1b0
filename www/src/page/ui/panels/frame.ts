// What stands round the simulation: the header, the tabs, the problem's description and all the
// fixed wording of index.html.

import { wantedTemplate } from "../../app/arrival.js";
import { otherLanguage, toggleLanguage } from "../../app/language.js";
import { showProblem } from "../../app/session.js";
import { state, update, watch } from "../../app/state.js";
import { toggleTheme } from "../../app/theme.js";
import { words } from "../../app/words.js";
import { byId, fillKeepingFocus, h, setText } from "../../lib/dom.js";
import { remember } from "../../lib/storage.js";
import { PROBLEMS } from "../../problems/list.js";
import { mountPredictSwitch } from "../predict/switch.js";

const TABS = ["input", "check"] as const;
/** An input with no larger number or count in it is small. */
const LARGEST_SMALL_NUMBER = 30;

/** `data-text` names the words for an element's text, and `data-label` those for its label. */
export function translatePage(): void {
  watch(["language"], () => {
    const text: Record<string, unknown> = words();
    document.documentElement.lang = state.language;
    for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
      element.textContent = String(text[element.dataset.text ?? ""]);
    }
    for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
      element.ariaLabel = String(text[element.dataset.label ?? ""]);
      if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
      if (element instanceof HTMLInputElement) element.placeholder = element.ariaLabel;
    }
    byId("language").lang = otherLanguage();
  });
}

export function mountFrame(): void {
  byId("language").onclick = toggleLanguage;
  byId("theme").onclick = toggleTheme;
  byId("help").onclick = () => void showHelp();
  mountTabs();
  mountTools();
  mountPredictSwitch();
  watch(["problem", "language"], () => {
    showProblemTabs();
    const { title, headline, statement, idea } = state.problem.words();
    document.title = `${title} · gridstep`;
    setText(byId("about-title"), headline);
    setText(byId("about-statement"), statement);
    setText(byId("about-idea"), idea);
    byId<HTMLAnchorElement>("about-link").href = state.problem.judgeUrl;
    for (const link of document.querySelectorAll<HTMLAnchorElement>(".to-lesson")) {
      link.href = `learn/${state.language}/${state.problem.name}.html`;
      link.hidden = IS_SINGLE_FILE;
    }
  });
}

export async function showHelp(): Promise<void> {
  (await import("./help.js")).openHelp();
}

/** The tools that a small input has no need of step back until they are asked for. */
function mountTools(): void {
  const button = byId("more-tools");
  const show = (): void => {
    const isLarge = state.source.input.packed.some((number) => number > LARGEST_SMALL_NUMBER);
    button.hidden = isLarge || state.tab === "check";
    document.body.classList.toggle("all-tools", button.hidden || button.ariaExpanded === "true");
  };
  button.onclick = () => {
    button.ariaExpanded = String(button.ariaExpanded !== "true");
    show();
  };
  watch(["source", "tab"], show);
  watch(["camera"], () => document.body.classList.toggle("zoomed", state.camera.zoom > 1));
}

function mountTabs(): void {
  if (wantedTemplate !== null) update({ tab: "check" });
  for (const tab of TABS) byId(`${tab}-tab`).onclick = () => update({ tab });
  watch(["tab"], () => {
    document.body.dataset.tab = state.tab;
    remember("tab", state.tab, "sessionStorage");
    for (const tab of TABS) {
      byId(`${tab}-tab`).ariaPressed = String(tab === state.tab);
      byId(`${tab}-panel`).hidden = tab !== state.tab;
    }
  });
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
