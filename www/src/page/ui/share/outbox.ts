// Hands over what was made, as a file or through the clipboard. A picture is also shown, because an
// in-app browser may ignore either without telling.

import { type Job, JobSlot } from "../../app/jobs.js";
import { notify } from "../../app/notice.js";
import { state } from "../../app/state.js";
import { words } from "../../app/words.js";
import { fill, h } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { shareWords } from "./words.js";

export type Maker = (job: Job) => Promise<Blob>;

export const exporting = new JobSlot("exporting");
export const preview = h("figure", { id: "export-preview" });

export function fileName(suffix: string): string {
  return `gridstep-${state.problem.name}${suffix}`;
}

export async function saveFile(suffix: string, make: Maker): Promise<void> {
  fill(preview);
  const blob = await exporting.run(make);
  if (!blob) return;
  download(fileName(suffix), blob);
  if (blob.type.startsWith("image/")) await showPicture(blob, shareWords().ifNotSaved);
}

export async function copyPicture(make: Maker): Promise<void> {
  fill(preview);
  const making = exporting.run(make);
  const isCopied = await writeClipboard(making);
  const blob = await making;
  if (!blob) return;
  if (isCopied) notify(words().copied);
  await showPicture(blob, isCopied ? shareWords().pasteIt : shareWords().notCopied);
}

/** Takes a promise, because Safari lends the clipboard only during the click itself. */
async function writeClipboard(making: Promise<Blob | undefined>): Promise<boolean> {
  const picture = making.then((blob) => blob ?? Promise.reject(new Error("Cancelled")));
  // Where there is no clipboard, nothing else waits for it.
  picture.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    return true;
  } catch {
    return false;
  }
}

async function showPicture(blob: Blob, advice: string): Promise<void> {
  // An app cannot save a blob: address, which only this page can read.
  const src = await new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(blob);
  });
  const onload = (): void => preview.scrollIntoView({ block: "nearest" });
  fill(
    preview,
    h("figcaption", { role: "status" }, advice),
    h("img", { src, alt: shareWords().picture, onload }),
  );
}
