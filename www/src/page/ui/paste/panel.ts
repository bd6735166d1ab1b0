// The input tab: examples, files, random inputs, and what was understood.

import type { Size } from "../../../engine/input.js";
import { type Format, writeInput } from "../../../engine/paste.js";
import { copyText } from "../../app/clipboard.js";
import type { Example, Source } from "../../app/contract.js";
import { notify } from "../../app/notice.js";
import { show } from "../../app/session.js";
import { state, watch } from "../../app/state.js";
import { words } from "../../app/words.js";
import { byId, fill, fillKeepingFocus, h, setText } from "../../lib/dom.js";
import { randomSource } from "../../problems/examples.js";
import { PROBLEMS } from "../../problems/list.js";
import { revealStage } from "../stage/stage.js";
import { mountBox, showSource } from "./box.js";

const EXAMPLES = PROBLEMS.flatMap((problem) => problem.examples);

/** Apart, because the first picture needs neither the reading of texts nor its wording. */
export const importLoading = (): Promise<typeof import("./load.js")> => import("./load.js");

const loadText = async (text: string): Promise<void> => (await importLoading()).loadText(text);
const loadFile = async (file: Blob): Promise<void> => (await importLoading()).loadFile(file);

export function mountInputPanel(): void {
  mountBox(loadText);
  watch(["source"], () => showSource(state.source));
  mountExamples();
  mountFiles();
  mountRandom();
  fillMenu("format", () => words().formats);
  byId("copy-input").onclick = () =>
    copyText(writeInput(state.source.input, byId<HTMLSelectElement>("format").value as Format));
  watch(["source", "language"], () => {
    setText(byId("understood"), state.problem.summary(state.source.input));
  });
}

/** On a phone the stage is far above these buttons. */
async function showMade(source: Source): Promise<void> {
  if (await show({ source })) revealStage();
}

function fillMenu(id: string, labels: () => Record<string, string>): void {
  const menu = byId<HTMLSelectElement>(id);
  watch(["language"], () => {
    const { value } = menu;
    fill(
      menu,
      ...Object.entries(labels()).map(([key, label]) => h("option", { value: key }, label)),
    );
    if (value) menu.value = value;
  });
}

function mountExamples(): void {
  const menu = byId<HTMLSelectElement>("example");
  const open = (example: Example | undefined): void => void (example && showMade(example.source()));
  menu.onchange = () => open(EXAMPLES[Number(menu.value)]);
  watch(["language"], () => {
    const groups = PROBLEMS.map(({ words, examples }) => {
      const options = examples.map((it) =>
        h("option", { value: String(EXAMPLES.indexOf(it)) }, it.name()),
      );
      return h("optgroup", { label: words().tab }, ...options);
    });
    fill(menu, h("option", { value: "", disabled: true }, words().chooseExample), ...groups);
    const shortcuts = PROBLEMS.map(({ words, examples }) => {
      const buttons = examples
        .filter(({ official }) => official)
        .map((it) =>
          h(
            "button",
            { onclick: () => open(it), "aria-label": `${words().tab}: ${it.name()}` },
            String(it.official),
          ),
        );
      return h("span", {}, words().tab, ...buttons);
    });
    fillKeepingFocus(byId("official"), ...shortcuts);
  });
  watch(["source", "language"], () => {
    const index = EXAMPLES.findIndex((example) => example.is(state.source));
    menu.value = index < 0 ? "" : String(index);
  });
}

function mountFiles(): void {
  const picker = byId<HTMLInputElement>("input-file");
  byId("open-file").onclick = () => picker.click();
  const loadPicked = (): void => {
    const file = picker.files?.[0];
    if (file) void loadFile(file);
    // Otherwise the same file could not be opened again after it has been mended.
    picker.value = "";
  };
  picker.onchange = loadPicked;
  // A script may have set a file while the page was still starting.
  loadPicked();
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void loadFile(file);
  });
}

function mountRandom(): void {
  const sizeMenu = byId<HTMLSelectElement>("size");
  const seedField = byId<HTMLInputElement>("seed");
  const generate = (typed: string): void => {
    const seed = Number(typed);
    if (/^\d+$/.test(typed) && seed < 2 ** 32)
      void showMade(randomSource(state.problem.name, sizeMenu.value as Size, seed));
    else notify(words().badSeed, "problem");
  };
  const freshSeed = (): string => String(Math.floor(Math.random() * 100_000));
  // A seed that the user typed is used once; after that the button draws new ones.
  let isTyped = false;
  const next = (): void => {
    generate(isTyped && seedField.value.trim() ? seedField.value.trim() : freshSeed());
    isTyped = false;
  };
  fillMenu("size", () => words().sizes);
  sizeMenu.value = "small";
  seedField.oninput = () => {
    isTyped = true;
  };
  seedField.onkeydown = ({ key }) => {
    if (key === "Enter") generate(seedField.value.trim() || freshSeed());
  };
  byId("random").onclick = next;
  watch(["source"], () => {
    const { random } = state.source;
    seedField.value = random ? String(random.seed) : "";
    if (random) sizeMenu.value = random.size;
  });
}
