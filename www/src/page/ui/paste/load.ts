// From a text or a file to the stage, or to a refusal that says where and why. Importing this
// file starts it.

import { decodeFile } from "../../../engine/decode.js";
import { InputError } from "../../../engine/errors.js";
import type { Entry } from "../../../engine/paste.js";
import type { Job } from "../../app/jobs.js";
import { type Opening, problemNamed, show } from "../../app/session.js";
import { state, update, watch } from "../../app/state.js";
import { words } from "../../app/words.js";
import { byId, fill, h, setText } from "../../lib/dom.js";
import { VirtualList } from "../panels/virtual-list.js";
import { pointAt } from "./box.js";
import { readText } from "./read.js";
import { describeRefusal, describeWarning } from "./words.js";

const EXCERPT_REACH = 16;

/** What came of the last text that was read. */
let reading: { text: string; entries: Entry[]; refusal?: Error | undefined } | undefined;
const cases = new VirtualList(byId("cases"));

watch(["source"], () => {
  if (state.source.text !== reading?.text) reading = undefined;
});
watch(["source", "language"], showReading);

export function loadText(text: string): Promise<void> {
  return load(async () => text);
}

export function loadFile(file: Blob): Promise<void> {
  return load(() => decodeFile(file));
}

async function load(getText: () => Promise<string>): Promise<void> {
  let text = "";
  const read = async (job: Job): Promise<Opening | undefined> => {
    text = await getText();
    const entries = await readText(text, job);
    job.signal.throwIfAborted();
    reading = { text, entries, refusal: entries.find((entry) => "error" in entry)?.error };
    showReading();
    // A commented-out case does not stand in for a live one that is broken.
    const live = entries.filter(({ commented }) => !commented);
    const chosen = (live.length > 0 ? live : entries).find((entry) => "input" in entry);
    return chosen && { source: { input: chosen.input, expected: chosen.expected, text } };
  };
  try {
    await show(read);
  } catch (error) {
    reading = { text, entries: [], refusal: error as Error };
    showReading();
  }
  // Only that tab can say where and why.
  if (reading?.refusal) update({ tab: "input" });
}

function showReading(): void {
  const { text = "", entries = [], refusal } = reading ?? {};
  const broken = entries.length > 1 ? entries.filter((entry) => "error" in entry).length : 0;
  const error = byId("error");
  error.hidden = !refusal;
  fill(
    error,
    broken > 0 && h("p", {}, words().brokenCases(broken)),
    refusal && explain(refusal, text),
  );
  byId("input").ariaInvalid = String(Boolean(refusal));

  // The summary and the warnings under an error could be taken for the refused text's.
  byId("still-shown").hidden = !refusal || state.source.text === text;
  fill(
    byId("warnings"),
    ...state.simulation.warnings.map((warning) => h("li", {}, describeWarning(warning))),
  );

  byId("case-list").hidden = entries.length < 2;
  byId("cases").style.setProperty("--rows", String(Math.min(entries.length, 5.5)));
  setText(byId("cases-title"), words().cases(entries.length));
  const shown = entries.findIndex(
    (entry) => "input" in entry && entry.input === state.source.input,
  );
  cases.show({
    count: entries.length,
    current: { first: Math.max(0, shown), count: shown < 0 ? 0 : 1 },
    row: (index) => describeCase(entries[index] as Entry, index),
    choose: (index) => chooseCase(entries[index] as Entry),
  });
}

function describeCase(
  entry: Entry,
  index: number,
): { main: string; aside: string; tone?: "danger" } {
  const main = words().caseAt(index + 1, entry.line);
  if ("error" in entry) return { main, aside: words().broken, tone: "danger" };
  const { tab } = problemNamed(entry.input.problem).words();
  return { main, aside: entry.commented ? `${words().commentedOut} · ${tab}` : tab };
}

function chooseCase(entry: Entry): void {
  if (!reading) return;
  if ("input" in entry) {
    void show({ source: { input: entry.input, expected: entry.expected, text: reading.text } });
  } else {
    reading.refusal = entry.error;
    showReading();
  }
}

function explain(error: Error, text: string): HTMLElement {
  if (!(error instanceof InputError)) return h("p", {}, words().unreadable(error.message));
  const { line, column } = error;
  if (line === undefined || column === undefined || text === "")
    return h("p", {}, describeRefusal(error));
  return h(
    "button",
    { onclick: () => pointAt(text, line, column) },
    h("b", {}, `${words().position(line, column)} `),
    h("span", {}, `${describeRefusal(error)} `),
    excerpt(text, line, column),
  );
}

/** The text round a position, with the character there marked. */
function excerpt(text: string, line: number, column: number): HTMLElement {
  const breaks = /\r\n?|\n/g;
  for (let skipped = 1; skipped < line; skipped++) breaks.test(text);
  const at = breaks.lastIndex + column - 1;
  const from = Math.max(breaks.lastIndex, at - EXCERPT_REACH);
  const before = (from > breaks.lastIndex ? "…" : "") + text.slice(from, at);
  const [marked = " ", ...after] = text.slice(at, at + EXCERPT_REACH).split(/[\r\n]/)[0] ?? "";
  return h(
    "code",
    {},
    before,
    h("mark", {}, marked),
    after.join(""),
    after.length === EXCERPT_REACH - 1 && "…",
  );
}
