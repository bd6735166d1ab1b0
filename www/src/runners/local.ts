// The client of the runners that `gridstep` serves beside the page. cli/runner-service.ts is the
// other side.

import type { Report } from "../checker/report.js";
import { MissingTool, type Outcome, type Runner } from "../checker/runner.js";

/** What `gridstep check --open` has found. A later one has a higher `number`. */
export interface Handover {
  number: number;
  source: string;
  report: Report;
}

/** Another tab is using the runners. */
export class Busy extends Error {}

export class LocalService {
  constructor(private readonly key: string) {}

  /** The latest handover, if any. With `after`, it waits for a later one. Throws if the key is stale. */
  async greet(after?: number): Promise<Handover | undefined> {
    return (await (await this.post("greet", { after })).json()).handover;
  }

  /** The run lasts as long as its first request stays open, so a closed tab ends it too. */
  async runner(language: string, signal: AbortSignal): Promise<Runner> {
    const opened = await this.post("open", { language }, signal);
    const run = opened.headers.get("Gridstep-Run");
    opened.text().catch(() => {});
    const ask = async <T>(action: string, body: object): Promise<T> => {
      const reply = await (await this.post(action, { run, ...body }, signal)).json();
      if (reply.missing) throw new MissingTool(reply.missing);
      return reply;
    };
    return {
      slowness: 1,
      hasNarrowLong: opened.headers.has("Gridstep-Narrow-Long"),
      async prepare(sources, purpose) {
        const programs = await ask<number[]>("prepare", { sources, purpose });
        return programs.map((program) => ({
          call: (inputs, limits) => ask<Outcome[]>("call", { program, inputs, limits }),
        }));
      },
    };
  }

  private async post(action: string, body: object, signal?: AbortSignal): Promise<Response> {
    const headers = { "Content-Type": "application/json", "Gridstep-Key": this.key };
    const response = await fetch(`/runner/${action}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal,
    });
    if (response.status === 409) throw new Busy();
    if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
    return response;
  }
}
