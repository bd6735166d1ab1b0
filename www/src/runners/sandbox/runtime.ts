// A language that runs in the page. Its sandbox is kept between cases and between checks, and is
// replaced whenever a solution has hung it or left a mark on it.

import type { Call, Outcome } from "./protocol.js";
import { Sandbox } from "./sandbox.js";

/** Takes the share that has been downloaded, from 0 to 1. */
export type OnDownload = (share: number) => void;

export interface Engine {
  /** The worker's script. */
  script: string;
  /** What the worker needs to start. */
  setup?(onDownload: OnDownload, signal: AbortSignal): Promise<unknown>;
}

export class Runtime {
  private sandbox: Sandbox | undefined;

  constructor(private readonly engine: Engine) {}

  async start(signal: AbortSignal, onDownload: OnDownload = () => {}): Promise<Sandbox> {
    if (this.sandbox) return this.sandbox;
    const setup = await this.engine.setup?.(onDownload, signal);
    const sandbox = new Sandbox();
    try {
      await sandbox.start(this.engine.script, setup, signal);
    } catch (error) {
      sandbox.close();
      throw error;
    }
    this.sandbox = sandbox;
    return sandbox;
  }

  async call(call: Call, mostMs: number, signal: AbortSignal): Promise<Outcome> {
    const sandbox = await this.start(signal);
    try {
      const outcome = await sandbox.call(call, mostMs, signal);
      if (outcome.isSpent) this.discard();
      return outcome;
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  private discard(): void {
    this.sandbox?.close();
    this.sandbox = undefined;
  }
}
