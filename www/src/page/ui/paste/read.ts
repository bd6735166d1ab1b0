// Reading a text without freezing the page: a long one goes to a worker.

import { InputError } from "../../../engine/errors.js";
import { type Entry, readEntries } from "../../../engine/paste.js";
import type { Job } from "../../app/jobs.js";
import { wasmModule } from "../../app/wasm-module.js";
import type { PlainError, Reply } from "./worker.js";
import script from "./worker.ts?script";

const LONGEST_READ_HERE = 500_000;

export async function readText(text: string, job: Job): Promise<Entry[]> {
  if (text.length <= LONGEST_READ_HERE) return readEntries(text);
  const reply = await askWorker(text, job.signal);
  const revive = (error: PlainError): InputError => new InputError(error.message, error);
  if ("failure" in reply) throw new Error(reply.failure);
  if ("refusal" in reply) throw revive(reply.refusal);
  return reply.entries.map((entry) =>
    "error" in entry ? { ...entry, error: revive(entry.error) } : entry,
  );
}

async function askWorker(text: string, signal: AbortSignal): Promise<Reply> {
  const module = await wasmModule;
  signal.throwIfAborted();
  // From a string, because the one-file page has no file to start a worker from.
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  try {
    return await new Promise<Reply>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.postMessage({ module, text });
    });
  } finally {
    // Ending it also gives back all the memory that reading took.
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}
