// Brings in the checker, which has its own wasm so that the first picture need not wait for it.

import style from "../../../../check.css?style";
import { readResults } from "../../../checker/elsewhere.js";
import { loadChecker } from "../../../engine/check.js";
import url from "../../../engine/generated/checker_bg.wasm";
import { bringsResult, downloadedResults } from "../../app/arrival.js";
import { notify } from "../../app/notice.js";
import { compile } from "../../app/wasm-module.js";
import { byId, h } from "../../lib/dom.js";
import { connect, nextHandover } from "./runners.js";
import { words } from "./words.js";
import { Workspace } from "./workspace.js";

export async function startChecker(): Promise<void> {
  const [first] = await Promise.all([connect(), loadChecker(compile(url))]);
  document.head.append(h("style", {}, style));
  const workspace = new Workspace(byId("check-panel"));
  if (downloadedResults !== undefined) {
    const report = readResults(downloadedResults);
    if (report) await workspace.receive(report);
    else notify(words().badResults, "problem");
  }
  for (let handover = first; handover; handover = await nextHandover(handover)) {
    // After a reload the draft may be newer than the file.
    if (handover !== first || bringsResult)
      await workspace.receive(handover.report, handover.source);
  }
}
