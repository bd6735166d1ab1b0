// Reading a text without freezing the page: a long one goes to a worker.

import { InputError } from "../../../engine/errors.js";
import url from "../../../engine/generated/reader_bg.wasm";
import type { Entry } from "../../../engine/paste.js";
import { loadReader, readEntries } from "../../../engine/reader.js";
import type { Job } from "../../app/jobs.js";
import { translated } from "../../app/language.js";
import { compile } from "../../app/wasm-module.js";
import { nextPaint } from "../../lib/dom.js";
import type { PlainError, Reply } from "./worker.js";
import script from "./worker.ts?script";

const LONGEST_READ_HERE = 500_000;

const noWorker = translated(
  "the browser would not start the worker that reads a long text",
  "브라우저가 긴 텍스트를 읽는 워커를 실행하지 못함",
);

let reader: Promise<WebAssembly.Module> | undefined;
let workerUrl: string | undefined;
let spare: Worker | undefined;

/** Fetches the reader once, or again if that failed. */
export function prepareReader(): Promise<WebAssembly.Module> {
  reader ??= compile(url)
    .then((module) => loadReader(module).then(() => module))
    .catch((error) => {
      reader = undefined;
      throw error;
    });
  return reader;
}

export async function readText(text: string, job: Job): Promise<Entry[]> {
  const module = await prepareReader();
  job.signal.throwIfAborted();
  if (text.length <= LONGEST_READ_HERE) return readEntries(text);
  const reply = await askWorker(module, text, job.signal);
  const revive = (error: PlainError): InputError => new InputError(error.message, error);
  if ("failure" in reply) throw new Error(reply.failure);
  if ("refusal" in reply) throw revive(reply.refusal);
  return reply.entries.map((entry) =>
    "error" in entry ? { ...entry, error: revive(entry.error) } : entry,
  );
}

/** Starts a worker ahead of the first long text, and lets it practise. */
export async function prepareWorker(sample: string, signal: AbortSignal): Promise<void> {
  const worker = startWorker();
  await ask(worker, await prepareReader(), sample, signal);
  spare = worker;
}

async function askWorker(
  module: WebAssembly.Module,
  text: string,
  signal: AbortSignal,
): Promise<Reply> {
  const worker = spare ?? startWorker();
  spare = undefined;
  try {
    return await ask(worker, module, text, signal);
  } finally {
    // Ending it gives back the memory that reading took, and that work can wait for the picture.
    if (signal.aborted) worker.terminate();
    else void nextPaint().then(() => worker.terminate());
  }
}

function startWorker(): Worker {
  // From a string, because the one-file page has no file to start a worker from.
  workerUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(workerUrl);
}

function ask(
  worker: Worker,
  module: WebAssembly.Module,
  text: string,
  signal: AbortSignal,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? noWorker()));
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.postMessage({ module, text });
  });
}
