// Work that may take a while: it shows progress, can be cancelled, and gives way to newer work.

import { byId } from "../lib/dom.js";

/** Work that ends sooner than this never shows its progress. */
const QUIET_MS = 100;

export interface Job {
  signal: AbortSignal;
  /** Lets the page breathe, and shows the share that is done. Throws once the job is cancelled. */
  pause(share?: number): Promise<void>;
}

/** For work so short that it needs no progress and cannot be cancelled. */
export const BRIEF_JOB: Job = { signal: new AbortController().signal, pause: async () => {} };

/** A place for one job at a time. */
export class JobSlot {
  private running: AbortController | undefined;
  private readonly bar: HTMLElement;
  private readonly meter: HTMLProgressElement | null;

  /** `barId` names an element that holds a `<progress>` and a button to cancel. */
  constructor(barId: string) {
    this.bar = byId(barId);
    this.meter = this.bar.querySelector("progress");
    this.bar.querySelector("button")?.addEventListener("click", () => this.cancel());
  }

  cancel(): void {
    this.running?.abort();
  }

  /** Cancels the job before it. The result is undefined if this one is cancelled in turn. */
  async run<T>(work: (job: Job) => Promise<T>): Promise<T | undefined> {
    this.cancel();
    const controller = new AbortController();
    this.running = controller;
    const { signal } = controller;
    const pause = async (share?: number): Promise<void> => {
      if (share !== undefined) this.meter?.setAttribute("value", String(share));
      await nextTask();
      signal.throwIfAborted();
    };
    this.meter?.removeAttribute("value");
    const reveal = setTimeout(() => this.bar.removeAttribute("hidden"), QUIET_MS);
    try {
      return await work({ signal, pause });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      clearTimeout(reveal);
      if (this.running === controller) this.bar.hidden = true;
    }
  }
}

/** A message rather than a timer, because timers crawl in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}
