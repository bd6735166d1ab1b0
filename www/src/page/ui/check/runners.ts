// Where each language runs from the page: in the sandbox, on the user's own machine, or not at all.

import type { Progress } from "../../../checker/check.js";
import type { Runner } from "../../../checker/runner.js";
import type { AnyLanguage, CodeLanguage } from "../../../checker/source/detect.js";
import { javascriptRunner, pythonRunner } from "../../../runners/browser.js";
import { type Handover, LocalService } from "../../../runners/local.js";
import { runnerKey } from "../../app/arrival.js";

let service: LocalService | undefined;

/** Without a key that works, the page is a static one. */
export async function connect(): Promise<Handover | undefined> {
  if (!runnerKey) return undefined;
  const candidate = new LocalService(runnerKey);
  try {
    const handover = await candidate.greet();
    service = candidate;
    return handover;
  } catch {
    return undefined;
  }
}

/** The next result of `gridstep check --watch`, or nothing once that has ended. */
export async function nextHandover({ number }: Handover): Promise<Handover | undefined> {
  return service?.greet(number).catch(() => undefined);
}

export function placeOf(language: AnyLanguage | undefined): "page" | "machine" | "download" {
  if (language !== "java" && language !== "cpp") return "page";
  return service ? "machine" : "download";
}

/** It lives until `signal` fires. */
export async function runnerFor(
  language: CodeLanguage,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Runner> {
  if (language === "javascript") return javascriptRunner(signal);
  if (language === "python") {
    return pythonRunner(signal, (share) =>
      onProgress(share < 1 ? { phase: "downloading", share } : { phase: "starting" }),
    );
  }
  if (!service) throw new Error("No local runner");
  return service.runner(language, signal);
}
