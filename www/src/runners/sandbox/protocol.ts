// The worker's side of the sandbox.

import type { Ending } from "../../checker/runner.js";
import type { Reply, Request } from "../harness.js";

/** Asks the frame for the page's port, and answers each request on it. */
export function serve<Setup>(
  start: (setup: Setup) => Promise<(request: Request) => Reply | Ending>,
): void {
  const connect = async ({ data, ports: [port] }: MessageEvent<Setup>): Promise<void> => {
    if (!port) return;
    const reply = port.postMessage.bind(port);
    try {
      const run = await start(data);
      port.onmessage = ({ data: request }: MessageEvent<Request>) => reply(run(request));
      reply({});
    } catch (error) {
      reply({ failure: error instanceof Error ? error.message : JSON.stringify(error) });
    }
  };
  addEventListener("message", connect, { once: true });
  postMessage("ready");
}
