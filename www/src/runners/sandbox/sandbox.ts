// A worker that can reach nothing but one message port.
//
// It is started by a sandboxed frame, which has no origin and so no storage and no way to the
// page. The worker inherits the frame's policy, which allows no request. Removing the frame ends
// the worker, whatever it is doing.

import type { Call, Outcome } from "./protocol.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src data:";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ data: { script, setup }, ports }) => {
    const url = "data:text/javascript;charset=utf-8," + encodeURIComponent(script);
    window.worker = new Worker(url, { type: "module" });
    worker.postMessage(setup, [...ports]);
  };
</script>`;

/** Python takes some seconds to start, and far more on a busy phone. */
const MOST_MS_TO_START = 120_000;

export class Sandbox {
  private readonly frame = Object.assign(document.createElement("iframe"), {
    hidden: true,
    srcdoc: FRAME,
  });
  private readonly channel = new MessageChannel();

  /** Starts `script`, which must call `serve`, and waits until it is ready. */
  async start(script: string, setup: unknown, signal: AbortSignal): Promise<void> {
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.frame.onload = () =>
      this.frame.contentWindow?.postMessage({ script, setup }, "*", [this.channel.port2]);
    document.body.append(this.frame);
    const reply = await this.reply<{ failure?: string }>(MOST_MS_TO_START, signal);
    if (!reply || reply.failure) throw new Error(reply?.failure ?? "The sandbox did not start");
  }

  async call(call: Call, mostMs: number, signal: AbortSignal): Promise<Outcome> {
    this.channel.port1.postMessage(call);
    const outcome = await this.reply<Outcome>(mostMs, signal);
    return outcome ?? { ending: { how: "out-of-time" }, printed: "", isSpent: true };
  }

  close(): void {
    this.channel.port1.close();
    this.frame.remove();
  }

  /** The worker's next message, or `undefined` if none comes in time. */
  private reply<T>(mostMs: number, signal: AbortSignal): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const settle = (message?: T): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abort);
        if (signal.aborted) reject(signal.reason);
        else resolve(message);
      };
      const abort = (): void => settle();
      const timer = setTimeout(settle, mostMs);
      signal.addEventListener("abort", abort);
      this.channel.port1.onmessage = ({ data }) => settle(data);
    });
  }
}
