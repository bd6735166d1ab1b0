// The dialog for links, embeds and exports.

import { writeInput } from "../../../engine/paste.js";
import { copyText } from "../../app/clipboard.js";
import { type Job, JobSlot } from "../../app/jobs.js";
import { state, watch } from "../../app/state.js";
import { words } from "../../app/words.js";
import { byId, type Child, fill, h, setText } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { pageUrl, shownNow } from "./address.js";
import { CsvTooLarge, exportCsv } from "./csv.js";
import { exportGif, MOST_GIF_STEPS } from "./gif.js";
import { LONGEST_INPUT, linkInput, writeLink } from "./link.js";
import { exportPng } from "./picture.js";
import { shareWords } from "./words.js";

const dialog = byId<HTMLDialogElement>("share");
const slot = new JobSlot("exporting");

dialog.addEventListener("close", () => slot.cancel());
// Back or Forward can replace the scene under the dialog, and the old one is then freed.
watch(["scene"], () => {
  slot.cancel();
  dialog.close();
});

export async function openShareDialog(): Promise<void> {
  const link = (await linkInput(state.source)) && pageUrl() + (await writeLink(shownNow()));
  setText(byId("share-title"), shareWords().title);
  fill(byId("share-body"), ...(link ? linkSection(link) : fileSection()), ...exportSections());
  if (!dialog.open) dialog.showModal();
}

function button(id: string, label: string, onclick: () => unknown): HTMLElement {
  return h("button", { id, onclick }, label);
}

function fileName(suffix: string): string {
  return `gridstep-${state.problem.name}${suffix}`;
}

function saveInputButton(): HTMLElement {
  return button("save-input", shareWords().saveInput, () =>
    download(
      fileName(".json"),
      new Blob([writeInput(state.source.input, "json")], { type: "application/json" }),
    ),
  );
}

function linkSection(link: string): Child[] {
  const text = shareWords();
  const source = `${link}&embed=1`.replaceAll("&", "&amp;");
  const snippet = `<iframe src="${source}" title="gridstep" width="100%" height="600" style="border: 0" loading="lazy"></iframe>`;
  const isLocal = location.protocol === "file:" || /^(localhost|127\.)/.test(location.hostname);
  return [
    h("h3", {}, text.link),
    h("p", {}, text.linkAbout, isLocal && ` ${text.localLink}`),
    h(
      "div",
      { className: "row" },
      button("share-link", words().copyLink, () => copyText(link)),
      saveInputButton(),
    ),
    h("h3", {}, text.embed),
    h("textarea", {
      id: "embed-snippet",
      value: snippet,
      readOnly: true,
      rows: 2,
      "aria-label": text.embed,
    }),
    h(
      "div",
      { className: "row" },
      button("copy-embed", text.copyEmbed, () => copyText(snippet)),
    ),
  ];
}

function fileSection(): Child[] {
  const text = shareWords();
  return [
    h("h3", {}, text.link),
    h("p", { className: "danger" }, text.tooLarge(LONGEST_INPUT)),
    h("div", { className: "row" }, saveInputButton()),
  ];
}

function exportSections(): Child[] {
  const text = shareWords();
  const { scene, step } = state;
  const field = (id: string, value: number): HTMLInputElement =>
    h("input", {
      id,
      type: "number",
      min: "0",
      max: String(scene.lastStep),
      value: String(value),
      required: true,
    });
  const [from, to] = [
    field("export-from", 0),
    field("export-to", state.hidden ? step : scene.lastStep),
  ];
  const problem = h("p", { className: "danger", role: "alert" });

  const save = async (suffix: string, make: (job: Job) => Promise<Blob>): Promise<void> => {
    problem.textContent = "";
    try {
      const blob = await slot.run(make);
      if (blob) download(fileName(suffix), blob);
    } catch (error) {
      if (!(error instanceof CsvTooLarge)) throw error;
      problem.textContent = text.csvTooLarge(error.step);
    }
  };
  const saveRange =
    (extension: string, make: (first: number, last: number, job: Job) => Promise<Blob>) => () => {
      const [first, last] = [from.valueAsNumber, to.valueAsNumber];
      if (from.validity.valid && to.validity.valid && first <= last)
        void save(`-${first}-${last}.${extension}`, (job) => make(first, last, job));
      else problem.textContent = text.badRange(scene.lastStep);
    };

  return [
    h("h3", {}, text.thisStep),
    h(
      "div",
      { className: "row" },
      button("export-png", text.png, () => save(`-${step}.png`, exportPng)),
    ),
    h("h3", {}, text.steps),
    h(
      "div",
      { className: "row" },
      h("label", { className: "field" }, text.from, from),
      h("label", { className: "field" }, text.to, to),
    ),
    h(
      "div",
      { className: "row" },
      button("export-gif", text.gif, saveRange("gif", exportGif)),
      button("export-csv", text.csv, saveRange("csv", exportCsv)),
    ),
    h("p", {}, text.gifAbout(MOST_GIF_STEPS)),
    problem,
  ];
}
