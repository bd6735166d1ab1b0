// Java and C++ where no local runner serves the page: the file to run, and how to run it.

import type { Submission } from "../../../../checker/subject.js";
import type { CheckFile } from "../../../../runners/download/file.js";
import { copyText } from "../../../app/clipboard.js";
import { state } from "../../../app/state.js";
import { download } from "../../../lib/download.js";
import { pageUrl } from "../../share/address.js";
import type { Entry } from "../editor/form.js";
import { words } from "../words.js";
import { button, note, paragraph, preformatted, title } from "./parts.js";
import type { View } from "./results.js";

async function fileFor(submission: Submission): Promise<CheckFile> {
  const { writeCheckFile } = await import("../../../../runners/download/file.js");
  return writeCheckFile(submission, {
    address: pageUrl(),
    language: state.language,
    isWindows: navigator.userAgent.includes("Windows"),
  });
}

/** `current` gives what is in the editor, which is what a copy must hold. */
export async function downloadView(
  submission: Submission,
  current: () => Entry,
): Promise<() => View> {
  const { name, text, commands } = await fileFor(submission);
  download(name, new Blob([text], { type: "application/octet-stream" }));
  const copy = async (): Promise<void> => {
    const { language, ...entry } = current();
    const isCompiled = language === "java" || language === "cpp";
    await copyText(
      (
        await fileFor({ ...entry, language: isCompiled ? language : submission.language })
      ).text.replace(/^\ufeff/, ""),
    );
  };
  return () => ({
    content: [
      title(words().runItYourself),
      paragraph(words().fileHolds(name)),
      preformatted(commands.join("\n")),
      commands.length > 1 && note(words().eitherCompiler),
      paragraph(words().thenOpen),
      button(words().copyFile, copy),
      note(words().oneClick),
    ],
  });
}
