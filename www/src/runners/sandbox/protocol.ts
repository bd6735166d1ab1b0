// What the page and a sandboxed worker say to each other: one request, then one reply, in turn.
// harness.py builds the same replies.

/** How much of a case's printed output is kept, in characters. */
export const MOST_PRINTED = 4000;

/** One call of `solution`, on a fresh copy of the program. */
export interface Call {
  source: string;
  /** A JSON list. */
  arguments: string;
}

export type Ending =
  /** `integer` has the plain digits, if the value stands for a whole number. */
  | { how: "returned"; shown: string; integer?: string; isText: boolean }
  | { how: "threw"; message: string; line?: number; isTooDeep: boolean }
  /** It threw before `solution` was called, so no input is to blame. */
  | { how: "failed-to-load"; message: string; line?: number }
  | { how: "no-solution" }
  /** It used a module that the judge may have and the browser does not. */
  | { how: "needs-module"; module: string }
  | { how: "out-of-memory" }
  | { how: "out-of-time" };

export interface Outcome {
  ending: Ending;
  printed: string;
  /** Whether the worker is no longer as good as new, and must be replaced. */
  isSpent?: boolean;
}

/** In a worker: waits for the page's port, and answers each request on it. */
export function serve<Setup>(start: (setup: Setup) => Promise<(call: Call) => Outcome>): void {
  const connect = async ({ data, ports: [port] }: MessageEvent<Setup>): Promise<void> => {
    if (!port) return;
    const reply = port.postMessage.bind(port);
    try {
      const run = await start(data);
      port.onmessage = ({ data: call }: MessageEvent<Call>) => reply(run(call));
      reply({});
    } catch (error) {
      reply({ failure: String(error) });
    }
  };
  addEventListener("message", connect, { once: true });
}
